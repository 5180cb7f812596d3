#pragma once

#include "ui/pages/position/Findings.h"

#include <QWidget>

class QLabel;

namespace liberty::ui {

class FormTree;

/// The canonical form of the position, as a tree.
class FormTab : public QWidget {
    Q_OBJECT
public:
    explicit FormTab(const Findings &findings);
    void refresh();

private:
    const Findings &m_findings;
    FormTree *m_tree;
    QLabel *m_caption;
};

} // namespace liberty::ui
