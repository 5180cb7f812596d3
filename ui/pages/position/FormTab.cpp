#include "ui/pages/position/FormTab.h"

#include "core/cgt/Notation.h"
#include "ui/common/Widgets.h"
#include "ui/pages/values/FormTree.h"

#include <QBoxLayout>

namespace liberty::ui {

FormTab::FormTab(const Findings &findings)
    : m_findings(findings), m_tree(new FormTree), m_caption(makeLabel("formCaption"))
{
    setFocusProxy(m_tree);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 1, 0, 0);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_caption);
}

void FormTab::refresh()
{
    const std::optional<cgt::Summary> &summary = m_findings.answer.summary;
    if (!summary) {
        m_tree->clearForms();
        m_caption->setText(tr("The canonical form comes with the value."));
    } else if (m_tree->topLevelItemCount() == 0) {
        m_tree->addForm(tr("This position: %1"), summary->value);
        m_caption->setText(tr("The canonical form is the simplest game of this value: only the moves that matter are "
                              "left. Distinct subgames: %L1.")
                               .arg(m_findings.answer.formSize));
    }
}

} // namespace liberty::ui
