#pragma once

#include "core/study/TableRequest.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace liberty::ui {

/// The fields of a table's request, and examples that fill them.
class TableForm : public QWidget {
    Q_OBJECT

public:
    /// Its buttons stand beside the fields. Enter in a field triggers `run`, and so does an example.
    TableForm(QAction *run, const QList<QAction *> &exports);

    /// Throws InputError.
    study::TableRequest request() const;

private:
    struct Example;

    static std::vector<Example> examples();
    void take(const Example &example);

    QComboBox *m_ask;
    QComboBox *m_game;
    QLineEdit *m_sizes;
    QSpinBox *m_stones;
    QCheckBox *m_isUpToSymmetry;
    QLineEdit *m_strip;
    QLineEdit *m_value;
    QLineEdit *m_condition;
    QLineEdit *m_columns;
};

} // namespace liberty::ui
