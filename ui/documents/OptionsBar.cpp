#include "ui/documents/OptionsBar.h"

#include "ui/common/Text.h"
#include "ui/common/WrapLayout.h"

#include <QCheckBox>
#include <QSpinBox>

namespace liberty::ui {

OptionsBar::OptionsBar(Document &document) : m_document(document), m_komi(new QSpinBox)
{
    auto *layout = new WrapLayout(this);
    layout->setSpacing(8);
    const auto add = [&](const char *id, bool RuleOptions::*choice, const QString &name, const QString &explanation) {
        auto *box = new QCheckBox(name);
        box->setObjectName(id);
        box->setToolTip(toolTipText(explanation));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, &OptionsBar::apply);
        layout->addWidget(m_boxes.emplace_back(box, choice).first);
    };
    add("suicide", &RuleOptions::allowsSuicide, tr("Suicide"),
        tr("A chain of two or more stones may take its own last liberty, and is then removed."));
    add("prisonerReturn", &RuleOptions::returnsPrisoners, tr("Prisoner return"),
        tr("A captor keeps the stones, and may hand one back in place of a move."));
    add("swapRule", &RuleOptions::allowsSwap, tr("Swap rule"),
        tr("White may take over Black's first stone, so Black should open with a fair one."));
    m_komi->setObjectName("komi");
    m_komi->setAccessibleName(tr("Komi"));
    m_komi->setPrefix(tr("Komi") + ' ');
    m_komi->setToolTip(toolTipText(tr("The prisoners that White holds at the start.")));
    m_komi->setRange(0, RuleOptions::fullestBowl);
    m_komi->setKeyboardTracking(false);
    layout->addWidget(m_komi);
    connect(m_komi, &QSpinBox::valueChanged, this, &OptionsBar::apply);
    connect(&document, &Document::changed, this, &OptionsBar::refresh);
    refresh();
}

void OptionsBar::apply()
{
    RuleOptions options = m_document.file().options;
    for (const auto &[box, choice] : m_boxes)
        options.*choice = box->isChecked();
    options.bowls.white = m_komi->value();
    m_document.setOptions(options);
}

void OptionsBar::refresh()
{
    const RuleOptions &options = m_document.file().options;
    for (const auto &[box, choice] : m_boxes) {
        box->setChecked(options.*choice);
        box->setVisible(m_document.rules().choices().*choice);
    }
    const QSignalBlocker quiet(m_komi);
    m_komi->setValue(options.bowls.white);
    m_komi->setVisible(options.returnsPrisoners);
}

} // namespace liberty::ui
