// Walks east while nothing smells or blows, then goes back and climbs out.
// To do better, remember which cells are safe, and explore them all.
//
//   g++ -O2 -o agent wumpus_agent.cpp
//   arcade run wumpus --agent cmd:./agent --explain
//
// Print with std::cout or std::cerr. Both go to stderr, since stdout carries the moves.

#include <deque>
#include <iostream>
#include <map>
#include <memory>
#include <string>

struct Percept {
    bool stench, breeze, glitter, bump, scream;
};

enum class Action { Forward, Left, Right, Grab, Release, Shoot, Climb };

// Such as "size", which may be "4x4".
using Options = std::map<std::string, std::string>;

// A new one is built for each game.
class Agent {
public:
    explicit Agent(const Options& /* options */) {}

    Action act(const Percept& seen) {
        if (wayHome.empty()) {
            if (seen.bump) x--;
            if (!(seen.stench || seen.breeze || seen.glitter || seen.bump || seen.scream)) {
                x++;
                return Action::Forward;
            }
            if (seen.glitter) wayHome.push_back(Action::Grab);
            if (x > 1) {
                wayHome.insert(wayHome.end(), 2, Action::Left);
                wayHome.insert(wayHome.end(), x - 1, Action::Forward);
            }
            wayHome.push_back(Action::Climb);
        }
        Action next = wayHome.front();
        wayHome.pop_front();
        return next;
    }

private:
    int x = 1;
    std::deque<Action> wayHome;
};

// ---- The rest talks to the game. You need not read or change it. ----

namespace protocol {

const char* const ACTIONS[] = {"forward", "left", "right", "grab", "release", "shoot", "climb"};

bool has(const std::string& line, const std::string& text) {
    return line.find(text) != std::string::npos;
}

// The next text in quotes, after which `at` then stands.
std::string nextText(const std::string& line, size_t& at) {
    size_t start = line.find('"', at) + 1;
    at = line.find('"', start) + 1;
    return line.substr(start, at - start - 1);
}

Options readOptions(const std::string& line) {
    Options options;
    size_t at = line.find('{', line.find("\"options\":")) + 1;
    while (line[at] != '}') {
        std::string name = nextText(line, at);
        options[name] = nextText(line, at);
    }
    return options;
}

Percept readPercept(const std::string& object) {
    auto is = [&](const std::string& name) { return has(object, '"' + name + "\":true"); };
    return {is("stench"), is("breeze"), is("glitter"), is("bump"), is("scream")};
}

// A game that is under way is told as its earlier percepts.
void showHistory(const std::string& line, Agent& agent) {
    const std::string key = "\"observation\":";
    for (size_t at = line.find(key); at != std::string::npos; at = line.find(key, at + 1)) {
        agent.act(readPercept(line.substr(at, line.find('}', at) - at)));
    }
}

}  // namespace protocol

int main() {
    std::ostream moves(std::cout.rdbuf(std::cerr.rdbuf()));
    std::unique_ptr<Agent> agent;
    for (std::string line; std::getline(std::cin, line);) {
        if (protocol::has(line, "{\"start\":")) {
            agent.reset(new Agent(protocol::readOptions(line)));
            protocol::showHistory(line, *agent);
        } else if (protocol::has(line, "{\"observe\":")) {
            int action = static_cast<int>(agent->act(protocol::readPercept(line)));
            moves << "{\"action\":\"" << protocol::ACTIONS[action] << "\"}" << std::endl;
        }
    }
}
