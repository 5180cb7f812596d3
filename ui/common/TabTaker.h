#pragma once

namespace liberty::ui {

/// A widget that may have a use of its own for the Tab key.
class TabTaker {
public:
    virtual ~TabTaker() = default;
    /// False lets the key move the focus.
    virtual bool takeTab() = 0;
};

} // namespace liberty::ui
