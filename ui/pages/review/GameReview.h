#pragma once

#include "core/review/Review.h"
#include "ui/jobs/Job.h"

namespace liberty::ui {

class Document;

/// Keeps the assessments of a document's turns and, while it is on, reviews the line on show.
class GameReview : public QObject {
    Q_OBJECT
public:
    GameReview(Session &session, Document &document);

    /// Empty while it is off.
    const review::Review &review() const { return m_review; }
    /// The turn on show, unless the line is too long to reach it.
    std::optional<std::size_t> currentTurn() const;
    /// The move that the line goes on with.
    std::optional<review::JudgedMove> nextMove() const;
    AnyJob &job() { return m_job; }
    /// Whether the record holds an analysis of the line on show.
    bool isStored() const;

    /// It starts work only if some turn has no assessment yet.
    void setOn(bool isOn);
    /// Goes through all the passes, even if each turn has an assessment.
    void sharpen();
    /// Keeps what has been found about the turn on show.
    void note(const Advice &advice);
    /// Writes the analysis into the record, now and whenever work ends, or takes it out.
    void setStored(bool isStored);

signals:
    void changed();

private:
    using Finding = std::optional<std::pair<review::TurnKey, review::Assessment>>;

    void followDocument();
    void take(const Finding &finding);

    Document &m_document;
    review::Assessments m_known;
    review::Review m_review;
    bool m_isOn = false;
    Job<Finding> m_job;
};

} // namespace liberty::ui
