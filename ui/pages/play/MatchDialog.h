#pragma once

#include "ui/pages/play/Opponent.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace liberty::ui {

/// Sets up a game: who plays each colour, the board and the clocks. It is the only way to start another program.
class MatchDialog : public QDialog {
    Q_OBJECT
public:
    /// The action that opens one.
    static QAction *makeOpener(QWidget *owner, Opponent &opponent);

private:
    enum class Holder { Person, Ours, Outside };

    MatchDialog(Opponent &opponent, QWidget *parent);
    void addSeat(QFormLayout &form, Colour colour);
    Holder holderOf(Colour colour) const;
    void refresh();
    void accept() override;

    Opponent &m_opponent;
    ByColour<QComboBox *> m_holders;
    ByColour<QLineEdit *> m_commands;
    QLineEdit *m_name;
    QComboBox *m_level;
    QComboBox *m_board;
    QSpinBox *m_mainTime;
    QSpinBox *m_overtime;
    QLabel *m_problem;
};

} // namespace liberty::ui
