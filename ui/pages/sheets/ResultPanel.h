#pragma once

#include "core/calc/Worksheet.h"
#include "ui/jobs/Job.h"
#include "ui/pages/Page.h"

class QTabWidget;
class QTreeWidget;

namespace liberty::ui {

class FormTree;
class ThermographView;

/// The results of the chosen lines of a worksheet: as thermographs, as trees or as a board. Beside them, the functions.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    struct Shown {
        QString name;
        calc::LineResult result;
    };

    explicit ResultPanel(Session &session);

    /// The last one has the heading and the board.
    void showResults(const std::vector<Shown> &results);
    void declare(Page::Parts &parts) const;

signals:
    void functionChosen(const QString &name);
    void boardOpened(const liberty::Game &game);

private:
    QWidget *makeBoardTab();
    QWidget *makeFunctionsTab();
    void showHeading(const calc::LineResult &result);

    QLabel *m_value;
    QLabel *m_details;
    QLabel *m_gist;
    QTabWidget *m_tabs;
    ThermographView *m_thermographs;
    FormTree *m_tree;
    BoardView *m_board;
    QWidget *m_boardTab = nullptr;
    std::optional<Game> m_position;
    Job<QString> m_gistJob;
};

} // namespace liberty::ui
