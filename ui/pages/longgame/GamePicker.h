#pragma once

#include "core/longgame/files/LongGameFiles.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace liberty::ui {

class Playhead;

/// Chooses the construction and the board. It offers only sizes that the construction allows.
class GamePicker : public QWidget {
    Q_OBJECT
public:
    explicit GamePicker(const Playhead &playhead);

signals:
    void chosen(const liberty::longgame::Bookmark &game);
    /// A size was entered, so the keyboard can go back to the board.
    void finished();

private:
    void choose();
    void followGame();

    const Playhead &m_playhead;
    QComboBox *m_recipes;
    QSpinBox *m_rows;
    QSpinBox *m_columns;
};

} // namespace liberty::ui
