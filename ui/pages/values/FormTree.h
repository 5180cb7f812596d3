#pragma once

#include "core/cgt/GameStore.h"

#include <QTreeWidget>

namespace liberty::ui {

/// Canonical forms as trees. Written out one can have millions of nodes, so each opens on demand.
class FormTree : public QTreeWidget {
    Q_OBJECT

public:
    FormTree();

    /// `role` has a %1 for the value.
    void addForm(const QString &role, const cgt::Value &value);
    void clearForms();

private:
    void open(QTreeWidgetItem *item);

    std::vector<cgt::Value> m_forms;
};

} // namespace liberty::ui
