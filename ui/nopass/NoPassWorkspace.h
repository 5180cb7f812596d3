#pragma once

#include "ui/common/PagedWorkspace.h"

namespace liberty::ui {

class Engine;

/// The endgame of no-pass Go: a board with its ledger, a gallery of eyes, and a quiz on them.
class NoPassWorkspace : public PagedWorkspace {
    Q_OBJECT
public:
    explicit NoPassWorkspace(Engine &engine);

    QString title() const override { return tr("No-pass Go"); }
};

} // namespace liberty::ui
