#pragma once

#include "core/board/Position.h"
#include "core/board/Ruleset.h"

#include <QWidget>

class QUndoStack;

namespace liberty::ui {

enum class Menu { File, Edit, View, Go };

/// A position on its way from one workspace to another.
struct Handover {
    Ruleset game;
    Position position;
    Colour toMove = Colour::Black;
};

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
    /// Opens the position if its game is played here, and says whether it did.
    virtual bool receive(const Handover &handover);

signals:
    /// The shell finds the workspace that receives it, and shows that one.
    void handedOver(const liberty::ui::Handover &handover);
    /// Another inner page is on show, so the shell asks again for the actions and the undo stack.
    void pageChanged();
};

} // namespace liberty::ui
