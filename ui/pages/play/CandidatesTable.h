#pragma once

#include "core/analysis/Answer.h"

#include <QTreeWidget>

namespace liberty::ui {

/// The moves that an estimate has tried, the best first, each with its chances and its line.
class CandidatesTable : public QTreeWidget {
    Q_OBJECT
public:
    CandidatesTable();
    /// Null empties it.
    void setAnswer(const Answer *answer);
};

} // namespace liberty::ui
