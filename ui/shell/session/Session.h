#pragma once

#include "ui/shell/session/Recovery.h"

namespace liberty::ui {

class MainWindow;

/// Makes a window carry on where the last one stopped. Without it a window neither reads nor writes any of that.
class Session : public QObject {
    Q_OBJECT
public:
    /// Before the window is shown. It must outlive the session.
    Session(MainWindow &window, Engine &engine);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    MainWindow &m_window;
    std::optional<Recovery> m_recovery;
};

} // namespace liberty::ui
