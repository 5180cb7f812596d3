#include "ui/pages/sheets/BoardCard.h"

#include "core/games/Registry.h"
#include "ui/board/BoardView.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/documents/MoveEntry.h"
#include "ui/figure/ValueCopy.h"
#include "ui/pages/play/ForecastWords.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace liberty::ui {

BoardCard::BoardCard(int number)
    : m_number(number),
      m_title(makeLabel("cardTitle", 1.1, QFont::DemiBold)),
      m_tools(new QWidget),
      m_rules(new QComboBox),
      m_text(new QLineEdit),
      m_remove(makeAction(this, tr("Remove"), {}, [this] { emit removed(); })),
      m_view(new BoardView),
      m_entry(new MoveEntry(*m_view)),
      m_value(makeLabel("cardValue", 1.4)),
      m_badge(new Badge),
      m_details(makeLabel("cardDetails"))
{
    setObjectName(QString("card%1").arg(number));
    m_entry->setParent(this);
    m_view->setObjectName("board");
    m_view->setAccessibleName(tr("Board %1").arg(number));
    m_view->setOverlays({m_entry});
    m_view->setMinimumSize(220, 120);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QAction *action : m_view->actions()) // Each board has the same keys.
        action->setShortcutContext(Qt::WidgetShortcut);
    m_rules->setObjectName("cardRules");
    m_rules->setAccessibleName(tr("Game of board %1").arg(number));
    for (const Rules *rules : playableGames())
        m_rules->addItem(translated(rules->name()));
    m_text->setObjectName("cardText");
    m_text->setAccessibleName(tr("Board %1 as text").arg(number));
    m_text->setToolTip(toolTipText(tr("Type a size such as 2x3, or rows such as .X.|O.., and press Enter.")));
    QAction *open = makeAction(this, tr("Open"), {}, [this] { emit opened(); });
    explain(open, tr("Opens this board in a new tab."));
    m_remove->setObjectName("removeBoard");
    m_value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_value->setWordWrap(true);
    m_details->setForegroundRole(QPalette::PlaceholderText);
    m_details->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_details->setAlignment(Qt::AlignTop);

    auto *tools = new QGridLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(4);
    tools->addWidget(m_rules, 0, 0);
    tools->addWidget(makeButton(open, Qt::ToolButtonTextOnly), 0, 1);
    tools->addWidget(makeButton(m_remove, Qt::ToolButtonTextOnly), 0, 2);
    tools->addWidget(m_text, 1, 0, 1, 3);
    auto *valueRow = new QHBoxLayout;
    valueRow->addWidget(m_value, 1);
    valueRow->addWidget(m_badge);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_title);
    layout->addWidget(m_tools);
    layout->addWidget(m_view, 1);
    layout->addLayout(valueRow);
    layout->addWidget(m_details);
    setFocusProxy(m_view);

    connect(m_view, &BoardView::pressed, this, &BoardCard::press);
    connect(m_entry, &MoveEntry::entered, this, &BoardCard::moveEntered);
    connect(m_text, &QLineEdit::editingFinished, this, &BoardCard::readText);
    connect(m_rules, &QComboBox::activated, this, [this](int index) {
        const Rules &rules = *playableGames()[index];
        const Position &position = m_game->position();
        emit edited({rules, rules.hasRedStones() ? position : position.withRedAsHoles(), Colour::Black,
                     rules.honoured(m_game->options())});
    });
}

QString BoardCard::caption() const
{
    return m_badge->kind() == Badge::Kind::Estimate ? tr("%1 (estimate)").arg(m_value->text()) : m_value->text();
}

void BoardCard::edit(const Game &game, bool canRemove)
{
    m_isPlaying = false;
    m_mover.reset();
    m_remove->setEnabled(canRemove);
    m_rules->setCurrentIndex(
        static_cast<int>(std::ranges::find(playableGames(), &game.rules()) - playableGames().begin()));
    m_text->setText(toQString(toText(game.position())));
    showGame(game, tr("Board %1").arg(m_number));
}

void BoardCard::play(const Game &game, const QString &title, std::optional<Colour> mover)
{
    m_isPlaying = true;
    m_mover = mover;
    showGame(game, title);
}

void BoardCard::showGame(const Game &game, const QString &title)
{
    m_game = game;
    m_title->setText(tr("%1: %2").arg(title, translated(game.rules().nameWith(game.options()))));
    m_tools->setVisible(!m_isPlaying && !m_isProjected);
    m_entry->drop();
    m_view->setPosition(game.position(), game.toMove());
    m_view->setGhost(m_mover);
    const std::optional<Move> &last = game.lastMove();
    m_view->setSpotlight(last && last->point && last->colour != m_mover && m_isPlaying ? Points{*last->point}
                                                                                       : Points());
}

void BoardCard::showEntry(const calc::Comparison::Entry &entry)
{
    constexpr std::size_t longestOnCard = 50;
    const bool isEstimate = !entry.value && entry.estimate;
    m_value->setText(entry.value        ? valueText(*entry.value, longestOnCard)
                     : isEstimate       ? estimateText(entry.estimate->forecast, entry.estimate->lead)
                     : entry.whyNoValue ? tr("No value")
                                        : "…");
    setFontScale(m_value, m_value->text().size() > 20 ? 1.05 : 1.5);
    offerValue(*m_value, entry.value);
    m_badge->setKind(entry.value ? Badge::Kind::Exact : isEstimate ? Badge::Kind::Estimate : Badge::Kind::None);
    m_details->setText(entry.value        ? translated(describe(entry.value->outcome()))
                       : entry.whyNoValue ? translated(*entry.whyNoValue)
                       : isEstimate       ? tr("With Black to move. The value is not known yet.")
                                          : QString());
}

void BoardCard::setProjector(bool isOn)
{
    m_isProjected = isOn;
    m_tools->setVisible(!m_isPlaying && !isOn);
}

void BoardCard::press(Point point, Qt::MouseButton button)
{
    if (m_mover)
        return m_entry->press(*m_game, {*m_mover, point}, button == Qt::RightButton);
    if (m_isPlaying)
        return;
    Position position = m_game->position();
    const Cell stone = button == Qt::RightButton ? Cell::White : Cell::Black;
    position.set(point, position[point] == stone ? Cell::Empty : stone);
    emit edited({m_game->rules(), position, Colour::Black, m_game->options()});
}

void BoardCard::readText()
{
    if (m_isPlaying || !m_text->isModified())
        return;
    m_text->setModified(false);
    try {
        emit edited(
            {m_game->rules(), readPositionWithRed(m_text->text().toStdString()), Colour::Black, m_game->options()});
    } catch (const InputError &error) {
        m_view->setNotice(Notice{translated(error.message())});
    }
}

} // namespace liberty::ui
