#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace liberty::ui {

/// News about files, floating in a corner of the window, so that it needs no dialog and moves nothing.
class MessageBar : public QFrame {
    Q_OBJECT
public:
    explicit MessageBar(QWidget *window);

    /// Stays until it is closed or replaced. `offer` gets a button, and may stand for a menu.
    void tell(const QString &text, QAction *offer = nullptr);
    /// Goes by itself.
    void mention(const QString &text);
    /// Closes the message if this is its offer.
    void withdraw(const QAction *offer);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void place();
    void takeOffer();

    QLabel *m_text;
    QPushButton *m_button;
    QAction *m_offer = nullptr;
    QTimer m_timer;
};

} // namespace liberty::ui
