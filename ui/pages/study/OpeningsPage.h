#pragma once

#include "core/study/Openings.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace liberty::ui {

class BoardView;
class Overlay;

/// The atlas of the no-pass family: which first moves win on the empty boards.
class OpeningsPage : public QWidget {
    Q_OBJECT
public:
    OpeningsPage();
    ~OpeningsPage() override;

    QTableWidget *table() const { return m_table; }

signals:
    void opened(const liberty::Game &game);

private:
    void showGame();
    void showBoard();
    const study::Opening *current() const;

    study::Openings m_openings;
    std::vector<const study::Opening *> m_shown;
    std::unique_ptr<Overlay> m_marks;
    QComboBox *m_games;
    QTableWidget *m_table;
    BoardView *m_board;
};

} // namespace liberty::ui
