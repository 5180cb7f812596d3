#pragma once

#include <QWidget>

class QUndoStack;

namespace liberty::ui {

enum class Menu { File, Edit, View, Go };

/// One tab of the main window. The shell builds its menus from the workspace on show.
class Workspace : public QWidget {
    Q_OBJECT
public:
    virtual QString title() const = 0;
    /// A short guide in rich text, for F1. The shell adds the keys.
    virtual QString help() const = 0;
    virtual QList<QAction *> actionsFor(Menu menu) const = 0;
    /// Null if there is nothing to undo in this workspace.
    virtual QUndoStack *undoStack();
    /// Shows only what an audience should see.
    virtual void setProjector(bool isOn) = 0;
};

} // namespace liberty::ui
