#pragma once

#include <QDialog>

class QMenuBar;

namespace liberty::ui {

class Workspace;

/// The guide of one workspace, and its keys as the menus have them.
class HelpDialog : public QDialog {
    Q_OBJECT
public:
    HelpDialog(const Workspace &workspace, const QMenuBar &menuBar, QWidget *parent);
};

} // namespace liberty::ui
