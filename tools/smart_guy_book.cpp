// Finds the strategy for Bulls and Cows with the fewest guesses over all 5,040 secrets, and prints
// it as SmartGuy's book. docs/smart-guy.md has the method and the command.
//
// The "cost" of a set of secrets is the number of guesses needed to find each of them, added up.

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

constexpr int CODES = 5040;
constexpr int MISSES = 13;  // The answers that do not win.
constexpr int WIN = MISSES;
constexpr int NO_LIMIT = 1 << 15;
constexpr int LANES = 32;  // Guesses that are weighed side by side.
constexpr int PADDED_CODES = (CODES + LANES - 1) / LANES * LANES;
const std::array<std::string, MISSES + 1> SIGNS = {
    "", "-", "--", "---", "----", "+", "+-", "+--", "+---", "++", "++-", "++--", "+++", "++++"};

using Code = uint16_t;  // An index into `digits_of`.
using Digits = std::array<int, 4>;
using Secrets = std::vector<Code>;
using Split = std::array<Secrets, MISSES>;

// Codes and answers

std::vector<Digits> digits_of;
Code code_of[10][10][10][10];
uint16_t answers[CODES][PADDED_CODES];  // By secret and guess: an index into SIGNS.

int answer(const Digits& secret, const Digits& guess) {
    std::string bulls, cows;
    for (int place = 0; place < 4; place++) {
        if (secret[place] == guess[place]) bulls += '+';
        else if (std::ranges::count(secret, guess[place])) cows += '-';
    }
    return std::ranges::find(SIGNS, bulls + cows) - SIGNS.begin();
}

void tabulate() {
    for (int n = 0; n < 10000; n++) {
        int a = n / 1000, b = n / 100 % 10, c = n / 10 % 10, d = n % 10;
        if (a == b || a == c || a == d || b == c || b == d || c == d) continue;
        code_of[a][b][c][d] = digits_of.size();
        digits_of.push_back({a, b, c, d});
    }
    for (Code secret = 0; secret < CODES; secret++)
        for (Code guess = 0; guess < CODES; guess++)
            answers[secret][guess] = answer(digits_of[secret], digits_of[guess]);
}

Split split(const Secrets& secrets, Code guess) {
    Split parts;
    for (Code secret : secrets)
        if (secret != guess) parts[answers[guess][secret]].push_back(secret);
    return parts;
}

// Symmetry: if shuffling places and renaming digits leaves every guess so far as it was, then any
// next guess is exactly as good as its image.

struct Symmetry {
    Digits places;
    std::array<int, 10> names;

    Code operator()(Code code) const {
        auto at = [&](int place) { return names[digits_of[code][places[place]]]; };
        return code_of[at(0)][at(1)][at(2)][at(3)];
    }
};
using Symmetries = std::vector<Symmetry>;

Symmetries symmetries_of_0123() {
    Symmetries all;
    Symmetry next{{0, 1, 2, 3}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    do {
        for (int place = 0; place < 4; place++) next.names[next.places[place]] = place;
        do all.push_back(next);
        while (std::next_permutation(next.names.begin() + 4, next.names.end()));
    } while (std::ranges::next_permutation(next.places).found);
    return all;
}

Symmetries keeping(const Symmetries& symmetries, Code guess) {
    Symmetries kept;
    for (const Symmetry& symmetry : symmetries)
        if (symmetry(guess) == guess) kept.push_back(symmetry);
    return kept;
}

// Lower bounds

// At best one secret falls to the first guess, 13 to the second, 169 to the third, and so on.
template <class Count>
Count least_cost(Count secrets) {
    Count cost = secrets;
    for (uint16_t found : {1, 14, 183, 2380}) cost += (secrets > found ? secrets : found) - found;
    return cost;
}

// The least that each guess can cost, going by the sizes of its parts. Most time is spent here.
std::array<uint16_t, PADDED_CODES> least_costs(const Secrets& secrets) {
    using Lanes = uint16_t __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
    std::array<uint16_t, PADDED_CODES> costs;
    for (int first = 0; first < CODES; first += LANES) {
        Lanes sizes[MISSES] = {};
        for (Code secret : secrets) {
            Lanes given = *reinterpret_cast<const Lanes*>(&answers[secret][first]);
            for (uint16_t miss = 0; miss < MISSES; miss++)
                sizes[miss] = given == miss ? sizes[miss] + 1 : sizes[miss];
        }
        Lanes cost = Lanes{} + uint16_t(secrets.size());
        for (Lanes size : sizes) cost += least_cost(size);
        *reinterpret_cast<Lanes*>(&costs[first]) = cost;
    }
    return costs;
}

// The search

struct Verdict {
    uint16_t cost;  // Exact if solved, and otherwise a lower bound.
    bool solved = false;
    Code guess = 0;
};

std::unordered_map<uint64_t, Verdict> verdicts;

uint64_t fingerprint(const Secrets& secrets) {
    static const auto keys = [] {
        std::array<uint64_t, CODES> random;
        std::ranges::generate(random, std::mt19937_64());
        return random;
    }();
    uint64_t mixed = 0;
    for (Code secret : secrets) mixed ^= keys[secret];
    return mixed;
}

Verdict solve(const Secrets& secrets, const Symmetries& symmetries, int limit);

// The cost of opening with `guess`, if below `limit`; otherwise some number from `limit` up.
int cost_of(Code guess, const Secrets& secrets, const Symmetries& symmetries, int limit) {
    Split parts = split(secrets, guess);
    std::ranges::stable_sort(parts, std::greater(), &Secrets::size);
    if (parts[0].size() == secrets.size()) return limit;
    Symmetries kept = keeping(symmetries, guess);
    std::array<int, MISSES> costs;
    std::ranges::transform(parts, costs.begin(), least_cost<int>, &Secrets::size);
    int total = std::accumulate(costs.begin(), costs.end(), secrets.size());
    // A glance at every part rules out most guesses before any part is searched.
    for (bool glance : {true, false})
        for (int i = 0; i < MISSES && parts[i].size() > 2 && total < limit; i++) {
            total -= costs[i];
            costs[i] = solve(parts[i], kept, glance ? 0 : limit - total).cost;
            total += costs[i];
        }
    return total;
}

// Tries every guess that might cost less than `limit`, the most promising first.
Verdict search(const Secrets& secrets, const Symmetries& symmetries, int limit) {
    auto bounds = least_costs(secrets);
    uint16_t lowest = NO_LIMIT;
    for (Code guess = 0; guess < CODES; guess++) lowest = std::min(lowest, bounds[guess]);
    Verdict best{std::max<uint16_t>(lowest, limit)};
    std::bitset<CODES> tried;
    auto consider = [&](Code guess, int bound) {
        if (bounds[guess] != bound || bound >= best.cost || tried[guess]) return;
        for (const Symmetry& symmetry : symmetries) tried[symmetry(guess)] = true;
        int cost = cost_of(guess, secrets, symmetries, best.cost);
        if (cost < best.cost) best = {uint16_t(cost), true, guess};
    };
    for (int bound = lowest; bound < best.cost; bound++) {
        for (Code guess : secrets) consider(guess, bound);  // Of equals, one that may win.
        for (Code guess = 0; guess < CODES; guess++) consider(guess, bound);
    }
    return best;
}

// The best guess and its cost, if that is below `limit`; otherwise a bound from `limit` up.
Verdict solve(const Secrets& secrets, const Symmetries& symmetries, int limit) {
    uint64_t key = fingerprint(secrets);
    auto known = verdicts.find(key);
    if (known != verdicts.end() && (known->second.solved || known->second.cost >= limit))
        return known->second;
    return verdicts[key] = search(secrets, symmetries, limit);
}

// The book

// Prints what follows each answer to `guess`, and returns the cost. Two secrets need no book.
int print_replies(Code guess, const Secrets& secrets, const Symmetries& symmetries, int depth) {
    Split parts = split(secrets, guess);
    Symmetries kept = keeping(symmetries, guess);
    int total = secrets.size();
    for (int miss = 0; miss < MISSES; miss++) {
        const Secrets& part = parts[miss];
        if (part.size() <= 2) {
            total += least_cost<int>(part.size());
            continue;
        }
        Verdict best = solve(part, kept, NO_LIMIT);
        std::cout << std::string(depth, ' ') << '[' << SIGNS[miss] << "] ";
        for (int digit : digits_of[best.guess]) std::cout << digit;
        std::cout << std::endl;
        total += print_replies(best.guess, part, kept, depth + 1);
        if (depth == 0) {
            std::cerr << "0123 [" << SIGNS[miss] << "]: " << best.cost << " more guesses for "
                      << part.size() << " secrets\n";
            verdicts.clear();  // No later branch shares a secret with this one.
        }
    }
    return total;
}

int main() {
    tabulate();
    Secrets all(CODES);
    std::iota(all.begin(), all.end(), 0);
    int total = print_replies(code_of[0][1][2][3], all, symmetries_of_0123(), 0);
    std::cerr << total << " guesses in all\n";
}
