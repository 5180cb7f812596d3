#pragma once

#include "ui/common/PagedWorkspace.h"

namespace liberty::ui {

class Engine;

/// The pages about the length of a game of Go.
class LongGamesWorkspace : public PagedWorkspace {
    Q_OBJECT
public:
    explicit LongGamesWorkspace(Engine &engine);

    QString title() const override { return tr("Long games"); }
};

} // namespace liberty::ui
