#pragma once

#include "core/calc/Comparison.h"

#include <QWidget>

class QLabel;

namespace liberty::ui {

class Badge;

/// Which of two boards is better for Black, in words; then their difference, and the sum of all.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel();

    /// With no pair, it tells of the sum alone.
    void showComparison(const calc::Comparison &comparison, std::optional<calc::BoardPair> pair);
    QList<QLabel *> valueLabels() const { return {m_sum, m_difference}; }
    /// For a figure.
    QStringList sentences() const;

private:
    void showOrder(const calc::Comparison &comparison, calc::BoardPair pair);

    QLabel *m_headline;
    Badge *m_badge;
    QLabel *m_reason;
    QLabel *m_difference;
    QLabel *m_sum;
};

} // namespace liberty::ui
