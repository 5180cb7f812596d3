#pragma once

#include "core/placement/Ruleset.h"

#include <QComboBox>

class QUndoStack;

namespace liberty::ui {

/// The choice of game. A change is undone like an edit, so an old position comes back with its own rules.
class RulesetBox : public QComboBox {
    Q_OBJECT
public:
    explicit RulesetBox(QUndoStack &undoStack);

    placement::Ruleset ruleset() const { return m_ruleset; }
    void choose(placement::Ruleset ruleset);

signals:
    void changed();

private:
    class Change;
    void apply(placement::Ruleset ruleset);

    QUndoStack &m_undoStack;
    placement::Ruleset m_ruleset = placement::Ruleset::NoGo;
};

} // namespace liberty::ui
