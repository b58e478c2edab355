// Walks east while nothing smells or blows, then goes back and climbs out.
// To do better, remember which cells are safe, and explore them all.
//
//   javac WumpusAgent.java
//   arcade run wumpus --agent "cmd:java WumpusAgent" --explain
//
// Print with System.out or System.err. Both go to stderr, since stdout carries the moves.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

enum Action { FORWARD, LEFT, RIGHT, GRAB, RELEASE, SHOOT, CLIMB }

class Percept {
    boolean stench, breeze, glitter, bump, scream;
}

/** A new one is built for each game. */
class Agent {
    private int x = 1;
    private final Deque<Action> wayHome = new ArrayDeque<>();

    /** An option is such as "size", which may be "4x4". */
    Agent(Map<String, String> options) {}

    Action act(Percept seen) {
        if (wayHome.isEmpty()) {
            if (seen.bump) x--;
            if (!(seen.stench || seen.breeze || seen.glitter || seen.bump || seen.scream)) {
                x++;
                return Action.FORWARD;
            }
            if (seen.glitter) wayHome.add(Action.GRAB);
            if (x > 1) {
                wayHome.addAll(Collections.nCopies(2, Action.LEFT));
                wayHome.addAll(Collections.nCopies(x - 1, Action.FORWARD));
            }
            wayHome.add(Action.CLIMB);
        }
        return wayHome.remove();
    }
}

// ---- The rest talks to the game. You need not read or change it. ----

public class WumpusAgent {
    private static final Pattern OPTIONS = Pattern.compile("\"options\":\\{[^}]*");
    private static final Pattern PAIR = Pattern.compile("\"([^\"]*)\":\"([^\"]*)\"");
    private static final Pattern EARLIER_PERCEPT = Pattern.compile("\"observation\":\\{[^}]*");

    private static Map<String, String> readOptions(String line) {
        Map<String, String> options = new HashMap<>();
        Matcher object = OPTIONS.matcher(line);
        Matcher pair = PAIR.matcher(object.find() ? object.group() : "");
        while (pair.find()) options.put(pair.group(1), pair.group(2));
        return options;
    }

    private static Percept readPercept(String object) {
        Percept seen = new Percept();
        seen.stench = object.contains("\"stench\":true");
        seen.breeze = object.contains("\"breeze\":true");
        seen.glitter = object.contains("\"glitter\":true");
        seen.bump = object.contains("\"bump\":true");
        seen.scream = object.contains("\"scream\":true");
        return seen;
    }

    public static void main(String[] arguments) throws IOException {
        PrintStream moves = System.out;
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        Agent agent = null;
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.startsWith("{\"start\":")) {
                agent = new Agent(readOptions(line));
                // A game that is under way is told as its earlier percepts.
                Matcher earlier = EARLIER_PERCEPT.matcher(line);
                while (earlier.find()) agent.act(readPercept(earlier.group()));
            } else if (line.startsWith("{\"observe\":")) {
                String action = agent.act(readPercept(line)).name().toLowerCase(Locale.ROOT);
                moves.println("{\"action\":\"" + action + "\"}");
                moves.flush();
            }
        }
    }
}
