#include "ui/pages/play/PlayersBar.h"

#include "core/record/Sgf.h"
#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/documents/GamePane.h"

#include <QBoxLayout>

namespace liberty::ui {

PlayersBar::PlayersBar(GamePane &pane, const Opponent &opponent)
    : m_document(pane.document()),
      m_opponent(opponent),
      m_names{makeLabel("blackName", 1, QFont::DemiBold), makeLabel("whiteName", 1, QFont::DemiBold)},
      m_clocks{makeLabel("blackClock"), makeLabel("whiteClock")},
      m_facts(makeLabel("gameFacts"))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch();
    for (const Colour colour : bothColours) {
        auto *stone = new QLabel;
        stone->setPixmap(stoneIcon(colour).pixmap(QSize(16, 16), devicePixelRatio()));
        stone->setAccessibleName(translated(playerName(colour)));
        for (QLabel *label : {stone, m_names[colour], m_clocks[colour]})
            layout->addWidget(label);
        layout->addSpacing(12);
    }
    layout->addWidget(m_facts);
    layout->addStretch();
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel *label : findChildren<QLabel *>())
        label->setWordWrap(false);
    pane.addAboveBoard(this);
    connect(&m_document, &Document::detailsChanged, this, &PlayersBar::refresh);
    connect(&opponent, &Opponent::changed, this, &PlayersBar::refresh);
    connect(&opponent, &Opponent::clockTicked, this, &PlayersBar::refreshClocks);
    refresh();
}

void PlayersBar::refresh()
{
    const auto info = [&](const char *property) {
        return toQString(gameInfo(m_document.record(), property)).simplified();
    };
    const auto fitted = [](const QLabel *label, const QString &text) {
        return label->fontMetrics().elidedText(text, Qt::ElideRight, 27 * label->fontMetrics().averageCharWidth());
    };
    const ByColour<QString> recorded{info("PB"), info("PW")};
    for (const Colour colour : bothColours)
        m_names[colour]->setText(fitted(m_names[colour], m_opponent.isOn()            ? m_opponent.nameOf(colour)
                                                         : recorded[colour].isEmpty() ? translated(playerName(colour))
                                                                                      : recorded[colour]));
    m_facts->setText(m_opponent.isOn() ? QString() : fitted(m_facts, (info("RE") + "   " + info("DT")).trimmed()));
    refreshClocks();
    setHidden(!m_opponent.isOn() && recorded == ByColour<QString>());
}

void PlayersBar::refreshClocks()
{
    for (const Colour colour : bothColours) {
        const Clock clock = m_opponent.clockOf(colour);
        const int seconds = static_cast<int>(std::ceil(std::max(clock.left().count(), 0.0)));
        const QString time = QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
        m_clocks[colour]->setText(clock.stonesLeft() > 0 ? tr("%1 overtime").arg(time) : time);
        m_clocks[colour]->setHidden(!clock.isRunning());
    }
}

} // namespace liberty::ui
