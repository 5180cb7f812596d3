#pragma once

#include "ui/documents/Document.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace liberty::ui {

/// The options that a document's rules offer: suicide, prisoner return with its komi, and the swap rule.
class OptionsBar : public QWidget {
    Q_OBJECT
public:
    explicit OptionsBar(Document &document);

private:
    void apply();
    void refresh();

    Document &m_document;
    std::vector<std::pair<QCheckBox *, bool RuleOptions::*>> m_boxes;
    QSpinBox *m_komi;
};

} // namespace liberty::ui
