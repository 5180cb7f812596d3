#pragma once

#include "core/calc/Calculator.h"
#include "core/study/TableRequest.h"

namespace liberty::study {

/// One expression's result, as text. Text that is too long, or was not asked for, is missing.
struct TableCell {
    std::optional<std::string> plain;
    std::optional<std::string> forPeople;
    std::optional<bool> truth;
    std::optional<Message> whyUndefined;
};

/// All that a table says of a board. Boards that its expressions cannot tell apart share one. It pins no store.
struct Valuation {
    bool isWanted = true;               ///< If not, nothing else is filled in but `whyUnjudged`.
    std::optional<Message> whyUnjudged; ///< The condition has no result here.
    cgt::Outcome outcome = cgt::Outcome::Previous;
    cgt::Dyadic mean;
    cgt::Dyadic temperature;
    std::optional<int> nimber;
    TableCell value;
    std::vector<TableCell> columns;

    bool isNumber() const { return temperature < 0; }
    std::size_t bytes() const;
};

struct Row {
    Arrangement board;
    std::shared_ptr<const Valuation> valuation;
};

/// Values boards, and works out a table's expressions for them. For one thread; any call may throw Interrupted.
class RowMaker {
public:
    /// Without text it leaves the cells out, which a search for a few rows does not need.
    enum class Detail { Figures, Text };

    /// What the expressions can name: board, bare, walled, regions, stones, rows and columns.
    using Variables = std::array<cgt::Game, 7>;

    /// Throws InputError for a fault in an expression. The request must outlive it.
    RowMaker(const TableRequest &request, Detail detail, Work work);

    /// For a legal position. Those that no expression names are 0, but for the first.
    Variables variablesOf(const Position &position);
    /// Of the same board with the colours exchanged.
    static Variables exchanged(Variables variables);
    /// Throws InputError if an expression fails for another reason than that its operator is undefined here.
    const std::shared_ptr<const Valuation> &valuationOf(const Variables &variables);

private:
    cgt::Program compile(const std::string &text);
    cgt::Evaluation run(const cgt::Program &program);
    bool meetsConditions();
    Valuation appraise();
    TableCell cellOf(const cgt::Evaluation &evaluation);

    const TableRequest &m_request;
    Detail m_detail;
    Work m_work;
    cgt::Arithmetic m_arithmetic;
    cgt::Vocabulary m_words;
    cgt::Interpreter m_interpreter{m_arithmetic, m_words};
    std::array<bool, std::tuple_size_v<Variables>> m_isNamed{};
    std::optional<cgt::Program> m_value;
    std::optional<cgt::Program> m_condition;
    std::vector<cgt::Program> m_columns;
    Variables m_now{};
    MemoryLease m_lease;
    absl::flat_hash_map<Variables, std::shared_ptr<const Valuation>> m_known;
    std::shared_ptr<const Valuation> m_unwanted = std::make_shared<const Valuation>(Valuation{.isWanted = false});
};

} // namespace liberty::study
