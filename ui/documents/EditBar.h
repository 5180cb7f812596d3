#pragma once

#include "ui/board/BoardView.h"
#include "ui/documents/Document.h"

#include <QActionGroup>

class QSpinBox;

namespace liberty::ui {

/// The tools above the board, and what a click does with each: play, put stones, erase, cut holes, mark.
/// Beside them stand the size of the board and the player to move.
class EditBar : public QWidget {
    Q_OBJECT
public:
    enum class Tool { Play, Black, White, Erase, Hole, Sign, Label, Life, Red };

    /// The keys work whenever `owner` is on show.
    EditBar(QWidget *owner, Document &document, BoardView &view);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    QList<QAction *> menuActions() const;

signals:
    /// The Play tool was used.
    void pointChosen(liberty::Stone stone, bool wantsRed);
    /// The tool for life and death was used on a stone.
    void lifeDisputed(liberty::Point stone);

private:
    void addTool(Tool tool, const char *id, const QString &name, Qt::Key key, const QIcon &icon, const QString &help);
    QSpinBox *makeSideBox(const char *id, const QString &name);
    void press(Point point, Qt::MouseButton button);
    void paint(Point point);
    void askForLabel(Point point);
    void resizeBoard();
    void refresh();

    QWidget *m_owner;
    Document &m_document;
    BoardView &m_view;
    QActionGroup m_tools{this};
    QList<QWidget *> m_buttons; ///< Of the tools.
    Tool m_tool = Tool::Black;
    Tool m_lastEditTool = Tool::Black;
    QAction *m_switchMode;
    QAction *m_switchTurn;
    QSpinBox *m_rows;
    QSpinBox *m_columns;
    std::optional<Cell> m_paint; ///< What the drag in progress puts down.
    Document::Stroke m_stroke = Document::Stroke::New;
};

} // namespace liberty::ui
