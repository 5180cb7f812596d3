#include "ui/pages/play/MatchDialog.h"

#include "core/play/GtpPlayer.h"
#include "ui/common/Settings.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/pages/play/ForecastWords.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace liberty::ui {
namespace {

QString commandKey(Colour colour)
{
    return "play/" + toQString(keywordOf(colour)) + "Engine";
}

QSpinBox *makeTimeBox(const char *name, int most, const QString &unit, const QString &none)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(0, most);
    box->setSuffix(unit);
    box->setSpecialValueText(none);
    return box;
}

} // namespace

QAction *MatchDialog::makeOpener(QWidget *owner, Opponent &opponent)
{
    QAction *action = makeAction(owner, tr("Set up a matc&h…"), Qt::SHIFT | Qt::Key_O,
                                 [owner, &opponent] { (new MatchDialog(opponent, owner))->open(); });
    action->setObjectName("setUpMatch");
    explain(action, tr("Play with clocks or against another engine, or watch two engines."));
    return action;
}

MatchDialog::MatchDialog(Opponent &opponent, QWidget *parent)
    : QDialog(parent),
      m_opponent(opponent),
      m_name(new QLineEdit(Opponent::usersName())),
      m_level(new QComboBox),
      m_board(new QComboBox),
      m_mainTime(makeTimeBox("mainTime", 600, tr(" min"), tr("none"))),
      m_overtime(makeTimeBox("overtime", 3600, tr(" s for each move"), tr("none"))),
      m_problem(makeLabel("matchProblem", 1, QFont::DemiBold))
{
    setWindowTitle(tr("Set up a match"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_name->setObjectName("usersName");
    m_name->setMaxLength(60);
    m_level->setObjectName("matchLevel");
    for (const Level level : allLevels)
        m_level->addItem(levelName(level));
    m_level->setCurrentIndex(static_cast<int>(opponent.level()));
    m_board->setObjectName("matchBoard");
    m_board->addItem(tr("The position on the board"));
    for (const int side : Opponent::usualSides)
        m_board->addItem(tr("%1×%1").arg(side), side);
    m_board->setCurrentIndex(m_board->findData(9));
    m_problem->setMinimumHeight(2 * m_problem->fontMetrics().lineSpacing());

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setObjectName("startMatch");
    connect(buttons, &QDialogButtonBox::accepted, this, &MatchDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    for (const Colour colour : bothColours)
        addSeat(*form, colour);
    form->addRow(tr("Your name"), m_name);
    form->addRow(tr("Liberty Lab's level"), m_level);
    form->addRow(tr("Board"), m_board);
    form->addRow(tr("Main time"), m_mainTime);
    form->addRow(tr("Overtime"), m_overtime);
    form->addRow(m_problem);
    form->addRow(buttons);
    refresh();
}

void MatchDialog::addSeat(QFormLayout &form, Colour colour)
{
    QComboBox *holder = m_holders[colour] = new QComboBox;
    holder->setObjectName(toQString(keywordOf(colour)) + "Holder");
    holder->addItems({tr("You"), tr("Liberty Lab"), tr("Another engine")});
    holder->setCurrentIndex(static_cast<int>(colour == m_opponent.userColour() ? Holder::Person : Holder::Ours));
    connect(holder, &QComboBox::currentIndexChanged, this, &MatchDialog::refresh);
    QLineEdit *command = m_commands[colour] = new QLineEdit(Settings().value(commandKey(colour)).toString());
    command->setObjectName(toQString(keywordOf(colour)) + "Command");
    command->setPlaceholderText(tr("The command line of a GTP engine"));
    command->setAccessibleName(command->placeholderText());
    holder->setMinimumWidth(48 * fontMetrics().averageCharWidth());
    form.addRow(translated(playerName(colour)), holder);
    form.addRow(QString(), command);
}

MatchDialog::Holder MatchDialog::holderOf(Colour colour) const
{
    return static_cast<Holder>(m_holders[colour]->currentIndex());
}

void MatchDialog::refresh()
{
    const auto plays = [&](Holder holder) {
        return holderOf(Colour::Black) == holder || holderOf(Colour::White) == holder;
    };
    for (const Colour colour : bothColours)
        static_cast<QFormLayout *>(layout())->setRowVisible(m_commands[colour], holderOf(colour) == Holder::Outside);
    m_name->setEnabled(plays(Holder::Person));
    m_level->setEnabled(plays(Holder::Ours));
    m_problem->clear();
}

void MatchDialog::accept()
{
    constexpr Seconds patience{120};
    Opponent::Terms terms{.level = allLevels[m_level->currentIndex()]};
    for (const Colour colour : bothColours) {
        if (holderOf(colour) == Holder::Person && std::exchange(terms.userColour, colour))
            return m_problem->setText(tr("Give one colour to a program. The Play tool moves for both."));
        if (holderOf(colour) != Holder::Outside)
            continue;
        try {
            terms.outside[colour] = std::make_shared<GtpPlayer>(m_commands[colour]->text().toStdString(), patience);
        } catch (const InputError &error) {
            m_commands[colour]->setFocus();
            return m_problem->setText(translated(error.message()));
        }
        Settings().setValue(commandKey(colour), m_commands[colour]->text());
    }
    if (m_mainTime->value() > 0 || m_overtime->value() > 0)
        terms.clock = {std::chrono::minutes(m_mainTime->value()), Seconds(m_overtime->value()),
                       m_overtime->value() > 0 ? 1 : 0};
    if (m_board->currentData().isValid())
        terms.side = m_board->currentData().toInt();
    Opponent::setUsersName(m_name->text());
    QDialog::accept();
    m_opponent.start(terms);
}

} // namespace liberty::ui
