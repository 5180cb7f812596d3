liberty_ui_library(common
    SOURCES PagedWorkspace.cpp Stepper.cpp Text.cpp Theme.cpp TransportIcons.cpp Widgets.cpp Workspace.cpp WrapLayout.cpp
    USES core_board core_cgt Qt6::Concurrent Qt6::Widgets)
target_compile_definitions(ui_common PUBLIC QT_NO_CAST_TO_ASCII)
# Widgets wait for the user, not for the optimiser, and this halves their build time.
target_compile_options(ui_common PUBLIC $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
target_precompile_headers(ui_common PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QFutureWatcher> <QHeaderView> <QLabel> <QPainter> <QPainterPath>
    <QPushButton> <QTimer> <QToolButton> <QTreeWidget> <QtConcurrentRun> <QtGui/qevent.h>
    <absl/container/flat_hash_map.h> <absl/container/flat_hash_set.h> <absl/container/inlined_vector.h> <fmt/core.h>)
