#include "app/liberty/Boards.h"
#include "core/study/TableFiles.h"

namespace liberty::cli {

namespace {

struct TableOptions : BatchOptions {
    std::string sizes;
    std::string ask = "all";
    study::TableRequest request;
    std::string csvFile;
    std::string latexFile;
};

/// Millions of rows are too many for a JSON object, or a write, each.
class RowPrinter {
public:
    RowPrinter(const study::TableRequest &request, bool isJson) : m_request(request), m_isJson(isJson)
    {
        for (const study::Size size : request.sizes)
            m_boardWidth = std::max(m_boardWidth, size.rows * (size.columns + 1) - 1);
        for (const std::string &column : request.columns)
            m_keys.push_back(Json(column).dump(-1, ' ', false, Json::error_handler_t::replace));
    }

    void printHeading()
    {
        if (m_isJson)
            return;
        m_text = fmt::format("{}.\n{:<{}}  outcome  {:>8}  temperature", describe(m_request).english(), "board",
                             m_boardWidth, "mean");
        for (const std::string &column : m_request.columns)
            m_text += fmt::format("  {:<{}}", column, columnWidth);
        m_text += "  value\n";
    }

    /// False once the reader has gone.
    bool print(const study::Row &row)
    {
        m_isJson ? appendJson(row) : appendText(row);
        if (m_text.size() > 1 << 16)
            flush();
        return m_hasReader;
    }

    void flush()
    {
        m_hasReader = m_hasReader && writeOut(m_text);
        m_text.clear();
    }

private:
    static constexpr std::size_t columnWidth = 10;

    /// Plain notation has no character that JSON escapes.
    static std::string jsonOf(const study::TableCell &cell)
    {
        return !cell.plain ? "null" : cell.truth ? *cell.plain : '"' + *cell.plain + '"';
    }

    static std::string textOf(const study::TableCell &cell)
    {
        return cell.whyUndefined ? "undefined" : cell.forPeople.value_or("too long to print");
    }

    void appendJson(const study::Row &row)
    {
        const study::Valuation &valuation = *row.valuation;
        m_text += fmt::format(R"({{"board":"{}","game":"{}","value":{},"outcome":"{}","mean":"{}","temperature":"{}")",
                              toText(row.board), m_request.rules->keyword(), jsonOf(valuation.value),
                              letterOf(valuation.outcome), valuation.mean.toString(), valuation.temperature.toString());
        for (std::size_t index = 0; index < m_keys.size(); ++index)
            m_text += (index == 0 ? R"(,"columns":{)" : ",") + m_keys[index] + ':' + jsonOf(valuation.columns[index]);
        m_text += m_keys.empty() ? "}\n" : "}}\n";
    }

    void appendText(const study::Row &row)
    {
        const study::Valuation &valuation = *row.valuation;
        m_text += fmt::format("{:<{}}  {:<7}  {:>8}  {:>11}", toText(row.board), m_boardWidth,
                              letterOf(valuation.outcome), valuation.mean.toString(), valuation.temperature.toString());
        for (std::size_t index = 0; index < m_keys.size(); ++index)
            m_text += fmt::format("  {:<{}}", textOf(valuation.columns[index]),
                                  std::max(columnWidth, m_request.columns[index].size()));
        m_text += "  " + textOf(valuation.value) + '\n';
    }

    const study::TableRequest &m_request;
    bool m_isJson;
    int m_boardWidth = 5;
    std::vector<std::string> m_keys;
    std::string m_text;
    bool m_hasReader = true;
};

Json patternJson(const study::Repetition &repetition)
{
    return {{"of", repetition.isOfOutcomes ? "outcomes" : "values"},
            {"from", toText(repetition.start)},
            {"period", repetition.pattern.period},
            {"step", repetition.pattern.step.toString()},
            {"breaks_at", repetition.breaksAt ? Json(toText(*repetition.breaksAt)) : Json()}};
}

Reply answerTable(const TableOptions &options, const std::string &sizes, const Work &work)
{
    study::TableRequest request = options.request;
    request.sizes = study::readSizes(sizes);
    request.ask = *std::ranges::find(study::allAsks, options.ask, [](study::Ask ask) { return keywordOf(ask); });
    request.wantsPlainText = options.json;
    if (options.json || !options.csvFile.empty())
        request.notation.reset();
    requireSound(request);
    study::TableFiles files(request, options.csvFile, options.latexFile);
    if (const study::Family largest = request.familyOf(request.sizes.back()); !request.isOfStrips() && isLarge(largest))
        complain(forecast(largest).english());

    RowPrinter printer(request, options.json);
    const bool printsRows = options.json || !files.isWanted();
    if (printsRows)
        printer.printHeading();
    const study::TableTotals totals = tabulate(
        request, work.budget,
        [&](const study::Row &row) {
            files.write(row);
            return !printsRows || printer.print(row) || files.isWanted();
        },
        [&] { printer.flush(); });
    printer.flush();
    files.commit(totals);

    Reply reply{.interruption = totals.interruption};
    for (const Message &sentence : describe(request, totals))
        reply.text += sentence.english() + '\n';
    if (options.json && totals.whyUnjudged)
        complain(reply.text.substr(0, reply.text.size() - 1));
    if (request.ask == study::Ask::Repeats)
        reply.json["patterns"] = Json::array();
    for (const study::Repetition &repetition : totals.repetitions)
        reply.json["patterns"].push_back(patternJson(repetition));
    return reply;
}

} // namespace

void addTableCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<TableOptions>();
    study::TableRequest &request = options->request;
    CLI::App &command =
        *app.add_subcommand("table", "The value of every legal board of some sizes, and search by value");
    command.add_option("SIZES", options->sizes, "As 1x2..1x9 or 3x3,3x4, of at most 64 points")
        ->type_name("")
        ->required();
    addGameOption(command, playableGames(), "The rules (default: nogo)",
                  [&request](const Rules &game) { request.rules = &game.requireShort(); });
    command.add_option("--max-stones", request.maxStones, "The most stones, or dominoes")
        ->type_name("K")
        ->check(CLI::Range(0, 10'000).description(""));
    command.add_flag("--up-to-symmetry", request.isUpToSymmetry, "One board for all its mirror images and turns");
    command.add_option("--strip", request.strip, "Only this family, whose part in parentheses repeats: X(.)O")
        ->type_name("FAMILY");
    command.add_option("--value", request.value, "Only the boards of this value")->type_name("EXPR");
    command.add_option("--where", request.condition, "Only the boards for which this holds")->type_name("EXPR");
    command.add_option("--column", request.columns, "One more column; may be repeated")
        ->type_name("EXPR")
        ->allow_extra_args(false);
    std::vector<std::string> asks;
    asks.reserve(study::allAsks.size());
    for (const study::Ask ask : study::allAsks)
        asks.emplace_back(keywordOf(ask));
    command.add_option("--ask", options->ask, "Only the rows that answer a question")
        ->type_name("Q")
        ->transform(CLI::IsMember(asks, CLI::ignore_case));
    command.add_option("--csv", options->csvFile, "Write the table as CSV")->type_name("FILE");
    command.add_option("--latex", options->latexFile, "Write it as a document for pdfLaTeX")->type_name("FILE");
    options->addFlagsTo(command);
    command.footer(
        "An EXPR is one of calc, with the names board (its value), bare and walled (the sums of its regions),\n"
        "regions, stones, rows and columns.\n\n"
        "Examples:\n"
        "  liberty table 1x2..1x9 --where 'board == ^'\n"
        "  liberty table 1x1..4x4 --ask smallest --value '*2'\n"
        "  liberty table 3x3 --where board.IsInfinitesimal --column board.AtomicWeight --csv weights.csv\n"
        "  liberty table 1x1..1x14 --ask repeats --strip 'X(.)'");
    command.callback([options, &status] {
        status = Batch(*options).runOne(options->sizes, std::bind_front(answerTable, std::cref(*options)));
    });
}

} // namespace liberty::cli
