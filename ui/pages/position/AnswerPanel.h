#pragma once

#include "ui/pages/position/Findings.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace liberty::ui {

class Badge;
class ShareBar;
class ThermographView;

/// Who wins or, until that is proved, who is ahead, in words; then the value, its figures and its thermograph.
class AnswerPanel : public QWidget {
    Q_OBJECT
public:
    explicit AnswerPanel(const Findings &findings);
    void refresh();
    QLabel *valueLabel() const { return m_value; }
    ThermographView *thermograph() const { return m_thermograph; }
    /// The height is the same with a value and without, so that the tabs below do not jump at each click.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    bool hasHeightForWidth() const override { return false; }

private:
    bool isEstimate() const;
    QString headline() const;
    QString estimateDetails() const;
    QString whyNoValue() const;
    void showValue(const cgt::Summary &summary);
    void copyValue();

    const Findings &m_findings;
    QLabel *m_headline;
    Badge *m_badge;
    ShareBar *m_chances;
    QLabel *m_estimate;
    QLabel *m_note;
    QWidget *m_valueBox;
    QLabel *m_value;
    QLabel *m_meaning; ///< Of what is shown in place of a large form.
    QPushButton *m_copy;
    QLabel *m_stops;
    QLabel *m_mean;
    QLabel *m_temperature;
    ThermographView *m_thermograph;
};

} // namespace liberty::ui
