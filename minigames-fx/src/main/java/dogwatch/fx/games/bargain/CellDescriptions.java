package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Describes what is on a cell and what it does. */
record CellDescriptions(Look look) {
    /** Returns the damage of the best attack that the hero could make on the enemy this turn, or 0. */
    static int blowOn(BargainView view, BargainView.Enemy enemy) {
        return view.prospects().stream()
                .flatMap(prospect -> prospect.hits().stream())
                .filter(hit -> hit.enemy() == enemy.id())
                .mapToInt(BargainView.Hit::damage)
                .max()
                .orElse(0);
    }

    /** Describes the most threatening enemy, or else what to do next. Used when nothing is pointed at. */
    List<TonedText> pressing(BargainView view) {
        if (view.offer() != null) {
            return List.of(
                    new TonedText(
                            look.text("offer.keys", look.keyNames(KeyControl.ARROWS), look.keyName(KeyControl.ACTION)),
                            Tone.TEXT),
                    note(look.text("offer.warning")),
                    note(look.text("offer.held", look.keyName(KeyControl.NEXT), look.keyName(KeyControl.FINE))));
        }
        return view.enemies().stream()
                .filter(enemy -> enemy.inSight() || !enemy.intent().cells().isEmpty())
                .min(Comparator.comparing((BargainView.Enemy enemy) ->
                                !enemy.intent().cells().contains(view.hero().at()))
                        .thenComparingInt(
                                enemy -> enemy.at().kingStepsTo(view.hero().at())))
                .map(enemy -> enemy(view, enemy))
                .orElseGet(() -> List.of(
                        new TonedText(look.text(view.boss() == null ? "look.quiet" : "look.quiet.throne"), Tone.TEXT),
                        note(look.text(
                                "look.quiet.how", look.keyName(KeyControl.EXPLORE), look.keyName(KeyControl.NEXT))),
                        note(look.text(
                                "look.quiet.diagonals",
                                look.keyName(KeyControl.STEP_NW),
                                look.keyName(KeyControl.STEP_NE),
                                look.keyName(KeyControl.STEP_SW),
                                look.keyName(KeyControl.STEP_SE)))));
    }

    List<TonedText> at(BargainView view, Cell cell) {
        return view.enemyAt(cell).map(enemy -> enemy(view, enemy)).orElseGet(() -> ground(view, cell));
    }

    private List<TonedText> enemy(BargainView view, BargainView.Enemy enemy) {
        List<String> facts = new ArrayList<>(List.of(look.text(
                "look.enemy",
                look.texts().get(enemy.kind().title()),
                enemy.health(),
                enemy.maxHealth(),
                enemy.attack())));
        if (blowOn(view, enemy) > 0) {
            facts.add(look.text("look.blow", blowOn(view, enemy)));
        }
        Stream.of(BargainView.Status.ENRAGED, BargainView.Status.WADING, BargainView.Status.SUMMONED)
                .filter(enemy.statuses()::contains)
                .forEach(status -> facts.add(look.texts().name("look.status", status)));
        return List.of(
                new TonedText(String.join(" ", facts), Tone.TEXT),
                intent(enemy.intent()),
                note(look.texts().get(enemy.kind().lore())));
    }

    private TonedText intent(EnemyIntent intent) {
        String title = look.texts().get(intent.tactic().title());
        if (intent.cells().isEmpty()) {
            return new TonedText(
                    look.text(intent.tactic().opening() ? "look.opening" : "look.harmless", title), Tone.INFO);
        }
        return intent.tactic() == EnemyTactic.STRIKE
                ? new TonedText(look.text("look.strike", title, intent.damage()), Tone.CAUTION)
                : new TonedText(look.text("look.aimed", title, intent.damage()), Tone.DANGER);
    }

    private List<TonedText> ground(BargainView view, Cell cell) {
        BargainView.Square square = view.at(cell);
        String stem = "look." + subject(square);
        int figure = square.loot() == Loot.FLASK
                ? view.hero().flaskHealing()
                : view.floor().spikeDamage();
        String title = look.text(stem);
        if (cell.equals(view.hero().at())) {
            title = look.text("look.under_you", title);
        } else if (!square.visible() && square.terrain() != Terrain.UNKNOWN) {
            title = look.text("look.remembered", title);
        }
        List<TonedText> lines = new ArrayList<>(
                List.of(new TonedText(title, Tone.TEXT), note(look.text(stem + ".does", figure, square.fire()))));
        if (view.threatAt(cell) > 0) {
            lines.add(new TonedText(look.text("look.threat", view.threatAt(cell)), Tone.DANGER));
        }
        return lines;
    }

    private static String subject(BargainView.Square square) {
        if (square.fire() > 0) {
            return "fire";
        }
        return square.loot() == Loot.NONE ? Keys.of(square.terrain()) : Keys.of(square.loot());
    }

    private static TonedText note(String words) {
        return new TonedText(words, Tone.MUTED);
    }
}
