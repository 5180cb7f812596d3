#include "ui/common/Workspace.h"

namespace liberty::ui {

QUndoStack *Workspace::undoStack()
{
    return nullptr;
}

bool Workspace::receive(const Handover &)
{
    return false;
}

} // namespace liberty::ui
