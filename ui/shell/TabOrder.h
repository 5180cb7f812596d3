#pragma once

#include <QWidget>

namespace liberty::ui {

/// Makes Tab walk through a window in the order of its layouts. Qt's own order is that of construction, and it skips
/// controls where a page hands its focus on to one of its parts.
class TabOrder : public QObject {
public:
    explicit TabOrder(QWidget *window);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    QWidget *m_window;
};

} // namespace liberty::ui
