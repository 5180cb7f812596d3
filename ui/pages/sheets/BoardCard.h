#pragma once

#include "core/calc/Comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace liberty::ui {

class Badge;
class BoardView;
class MoveEntry;

/// One of the boards that stand side by side, with its game and its value.
class BoardCard : public QWidget {
    Q_OBJECT

public:
    explicit BoardCard(int number);

    const Game &game() const { return *m_game; }
    BoardView &view() const { return *m_view; }
    QLabel *valueLabel() const { return m_value; }
    QString caption() const;

    /// To be edited: a click puts or takes a black stone, and a right click a white one.
    void edit(const Game &game, bool canRemove);
    /// To be played on, by that colour or by nobody just now.
    void play(const Game &game, const QString &title, std::optional<Colour> mover);
    void showEntry(const calc::Comparison::Entry &entry);
    void setProjector(bool isOn);

signals:
    void edited(const liberty::Game &game);
    void moveEntered(const liberty::Move &move);
    void removed();
    void opened();

private:
    void showGame(const Game &game, const QString &title);
    void press(Point point, Qt::MouseButton button);
    void readText();

    int m_number;
    std::optional<Game> m_game;
    bool m_isPlaying = false;
    bool m_isProjected = false;
    std::optional<Colour> m_mover;
    QLabel *m_title;
    QWidget *m_tools;
    QComboBox *m_rules;
    QLineEdit *m_text;
    QAction *m_remove;
    BoardView *m_view;
    MoveEntry *m_entry;
    QLabel *m_value;
    Badge *m_badge;
    QLabel *m_details;
};

} // namespace liberty::ui
