#include "ui/pages/longgame/StoryPanel.h"

#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/pages/longgame/LengthText.h"
#include "ui/pages/longgame/Odometer.h"
#include "ui/pages/longgame/Playhead.h"
#include "ui/replay/NumberText.h"

#include <QBoxLayout>

namespace liberty::ui {
namespace {

constexpr std::size_t mostDigitsWritten = 25;

} // namespace

StoryPanel::StoryPanel(const Playhead &playhead)
    : m_playhead(playhead),
      m_lastMove(makeLabel("lastMove", 1.15, QFont::DemiBold)),
      m_counts(makeLabel("counts")),
      m_stage(makeLabel("stage", 1, QFont::DemiBold)),
      m_caption(makeLabel("caption")),
      m_spelled(makeLabel("spelled")),
      m_why(makeLabel("why")),
      m_comparison(makeLabel("comparison", 1, QFont::DemiBold))
{
    m_counts->setForegroundRole(QPalette::PlaceholderText);
    m_why->setForegroundRole(QPalette::PlaceholderText);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 4, 0);
    layout->setSpacing(3);
    for (QLabel *label : {m_lastMove, m_comparison, m_stage, m_caption, m_spelled, m_counts, m_why}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
        label->setAlignment(Qt::AlignTop);
        if (label == m_spelled)
            layout->addWidget(new Odometer(playhead));
        layout->addWidget(label);
    }
    // So that little jumps about during playback.
    m_caption->setMinimumHeight(4 * fontMetrics().lineSpacing() + 4);
    layout->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("This move"));
    for (const auto signal : {&Playhead::moved, &Playhead::viewChanged})
        connect(&playhead, signal, this, &StoryPanel::refresh);
    refresh();
}

QString StoryPanel::summary() const
{
    return QString("%1. %2").arg(lastMoveText(), captionText());
}

void StoryPanel::refresh()
{
    const longgame::Moment &moment = m_playhead.moment();
    m_lastMove->setText(lastMoveText());
    m_comparison->setText(comparisonText());
    m_comparison->setVisible(m_playhead.pinned().has_value());
    const bool isFull = m_playhead.showsFullNumbers();
    QString counts = tr("On the board: %1 black, %2 white")
                         .arg(moment.position.count(Cell::Black))
                         .arg(moment.position.count(Cell::White));
    if (moment.stones)
        counts += '\n' + tr("Stones played: %1").arg(sizeText(*moment.stones, isFull));
    m_counts->setText(breakable(counts));
    // One sentence tells it all, where there is one.
    const bool isTold = moment.anatomy.sentence.has_value();
    m_stage->setText(breakable(translated(moment.stageName())));
    m_stage->setVisible(!isTold || isFull);
    m_caption->setText(captionText());
    m_spelled->setVisible(moment.spelling && (isFull || moment.spelling->bits.size() <= mostDigitsWritten));
    if (moment.spelling)
        m_spelled->setText(breakable(spellingText()));
    m_why->setText(translated(m_playhead.game().recipe().whyNothingRepeats));
    m_why->setVisible(!isTold);
}

QString StoryPanel::captionText() const
{
    const longgame::Moment &moment = m_playhead.moment();
    return translated(moment.anatomy.sentence.value_or(moment.caption()));
}

QString StoryPanel::comparisonText() const
{
    const std::optional<longgame::Comparison> comparison = m_playhead.comparison();
    if (!comparison)
        return {};
    const longgame::Moment &pinned = *m_playhead.pinned();
    const longgame::Moment &moment = m_playhead.moment();
    const auto distance = [&](const QString &words, const longgame::Integer &gap) {
        return breakable(words.arg(sizeText(abs(gap), m_playhead.showsFullNumbers())));
    };
    const QString gap =
        pinned.inLap && pinned.inLap->lap != moment.inLap->lap
            ? distance(tr("Laps from the pin: %1."), pinned.inLap->lap - moment.inLap->lap)
            : distance(tr("Moves from the pin: %1."), pinned.inLap ? pinned.inLap->move - moment.inLap->move
                                                                   : longgame::Integer(pinned.move - moment.move));
    return gap + ' ' + translated(comparison->verdict);
}

QString StoryPanel::lastMoveText() const
{
    const longgame::Moment &moment = m_playhead.moment();
    if (!moment.last)
        return moment.position == Position(moment.position.board()) ? tr("The empty board") : tr("The saved position");
    const QString player = translated(playerName(moment.last->colour));
    if (!moment.last->point)
        return tr("%1 passes").arg(player);
    const QString point = toQString(moment.position.board().nameOf(*moment.last->point));
    return moment.captured.empty() ? tr("%1 plays %2").arg(player, point)
                                   : tr("%1 plays %2 and captures %3").arg(player, point).arg(moment.captured.size());
}

QString StoryPanel::spellingText() const
{
    const longgame::Spelling &spelling = *m_playhead.moment().spelling;
    const QString value = commaText(spelling.value);
    const QString code = spelling.code == longgame::Spelling::Code::Gray ? tr("Gray code") : tr("binary");
    if (spelling.bits.size() > mostDigitsWritten)
        return tr("The board spells, in %1: %2").arg(code, value);
    return tr("From its highest digit down the board spells %1, which is %2 in %3.")
        .arg(toQString(spelling.digits()), value, code);
}

} // namespace liberty::ui
