#include "ui/common/Workspace.h"

namespace liberty::ui {

QUndoStack *Workspace::undoStack()
{
    return nullptr;
}

} // namespace liberty::ui
