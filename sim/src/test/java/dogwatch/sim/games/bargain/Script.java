package dogwatch.sim.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import java.util.List;
import java.util.stream.Stream;

/**
 * Inputs as words: a compass point in lower case moves and in upper case attacks, a dot waits, {@code skip} refuses an
 * offer, and anything else names a deal.
 */
final class Script {
    private Script() {}

    static List<BargainAction> parse(String words) {
        return Stream.of(words.strip().split("\\s+")).map(Script::action).toList();
    }

    private static BargainAction action(String word) {
        for (StepDirection way : StepDirection.ALL) {
            if (word.equals(Keys.of(way))) {
                return new BargainAction.Move(way.dx(), way.dy());
            }
            if (word.equals(way.name())) {
                return new BargainAction.Attack(way.dx(), way.dy());
            }
        }
        return switch (word) {
            case "." -> new BargainAction.Wait();
            case "skip" -> new BargainAction.DealSkip();
            default -> new BargainAction.DealChoose(word);
        };
    }

    static String word(BargainAction action) {
        if (action instanceof BargainAction.Move move) {
            return Keys.of(StepDirection.of(move.dx(), move.dy()).orElseThrow());
        } else if (action instanceof BargainAction.Attack attack) {
            return StepDirection.of(attack.dx(), attack.dy()).orElseThrow().name();
        } else if (action instanceof BargainAction.DealChoose choice) {
            return choice.dealId();
        }
        return action instanceof BargainAction.Wait ? "." : "skip";
    }
}
