#pragma once

class QWidget;

namespace liberty::ui {

/// Restores the window's geometry, the splitters and the overlays from the settings, and stores them as they change.
/// A damaged entry is passed over.
void keepLayout(QWidget &window);

/// The same for the tabs on show, which come after the documents since a tab may depend on one.
void keepTabs(QWidget &window);

} // namespace liberty::ui
