// Writes core/games/nogo/solver/Weights.cpp. The samples come from searches with the present weights, so a run can be
// repeated on its own result.

#include "tests/fit/Sample.h"

#include <fmt/ranges.h>

#include <iostream>
#include <span>

namespace {

void printSource(const liberty::nogo::solver::WeightsBySize &networks)
{
    fmt::print("#include \"core/games/nogo/solver/Weights.h\"\n\nnamespace liberty::nogo::solver {{\n\n"
               "// clang-format off\nconst WeightsBySize fittedWeights{{{{\n");
    for (const liberty::nogo::solver::Weights &weights : networks) {
        fmt::print("    {{.fromSize = {}, .unitCount = {}, .hidden = {{{{\n", weights.fromSize, weights.unitCount);
        for (const auto &unit : std::span(weights.hidden).first(weights.unitCount))
            fmt::print("        {{{}}},\n", fmt::join(unit, ", "));
        fmt::print("    }}}}, .output = {{{}}}}},\n",
                   fmt::join(std::span(weights.output).first(weights.unitCount), ", "));
    }
    fmt::print("}}}};\n// clang-format on\n\n}} // namespace liberty::nogo::solver\n");
}

} // namespace

int main(int argc, char **argv)
try {
    if (argc != 4)
        throw std::invalid_argument("Usage: liberty_fit OPENINGS LARGEST_SIZE SEED > Weights.cpp");
    using namespace liberty::fit;
    printSource(train(collectSamples(std::stoi(argv[1]), std::stoi(argv[2]), std::stoi(argv[3]))));
    return EXIT_SUCCESS;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
