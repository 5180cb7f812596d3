#pragma once

#include "core/cgt/Arithmetic.h"

namespace liberty::cgt {

/// A value as a function of the temperature, from 0 upwards: continuous, in pieces of slope -1, 0 or 1.
class Wall {
public:
    /// The straight piece that starts at `temperature` with `value`, and lasts until the next one.
    struct Piece {
        Dyadic temperature;
        Dyadic value;
        int slope = 0;
        Dyadic at(Dyadic t) const;
    };

    explicit Wall(Dyadic constant = 0) : m_pieces{{0, constant, 0}} {}

    const std::vector<Piece> &pieces() const { return m_pieces; }
    Dyadic at(Dyadic temperature) const { return pieceAt(temperature).at(temperature); }

    Wall operator-() const;
    /// This wall less the temperature.
    Wall taxed() const;
    /// This wall up to `temperature`, and upright from there on.
    Wall frozenAt(Dyadic temperature) const;
    static Wall maximum(const Wall &a, const Wall &b);
    /// The lowest temperature at which a falling wall has come down to a rising one.
    static Dyadic meeting(const Wall &falling, const Wall &rising);

private:
    const Piece &pieceAt(Dyadic temperature) const;
    void extend(const Piece &piece);

    std::vector<Piece> m_pieces;
};

/// The stops of a game cooled by each temperature. Above `temperature` both walls are the mast, at the mean.
struct Thermograph {
    Wall left;
    Wall right;
    Dyadic mean;
    Dyadic temperature; ///< For a number, minus the reciprocal of its denominator.
};

/// Thermographs and cooling, remembered for each subgame. For one thread.
class Thermography {
public:
    explicit Thermography(Arithmetic &arithmetic);

    const Thermograph &of(Game game);
    /// The temperature must not be negative.
    Game cooled(Game game, Dyadic temperature);

private:
    Thermograph compute(Game game);
    Game cooled(Game game, Dyadic temperature, absl::flat_hash_map<Game, Game> &known);

    Arithmetic &m_arithmetic;
    MemoryLease m_lease;
    absl::flat_hash_map<Game, std::unique_ptr<Thermograph>> m_known;
};

} // namespace liberty::cgt
