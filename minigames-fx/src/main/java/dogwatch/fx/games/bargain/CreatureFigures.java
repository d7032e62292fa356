package dogwatch.fx.games.bargain;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Node;

/** The figures of the hero and every known enemy, kept in step with the view. */
final class CreatureFigures {
    private static final double SENSED_OPACITY = 0.5;
    private static final double FALL_SECONDS = 0.45;
    private static final double FALL_DEGREES = 80;

    private final Look look;
    private final Effects effects;
    private final Group bodies = new Group();
    private final Group tags = new Group();
    private final Map<Integer, CreatureFigure> figures = new LinkedHashMap<>();

    CreatureFigures(Look look, Effects effects) {
        this.look = look;
        this.effects = effects;
    }

    Node node() {
        return new Group(bodies, tags);
    }

    Optional<CreatureFigure> of(int id) {
        return Optional.ofNullable(figures.get(id));
    }

    void clear() {
        figures.clear();
        bodies.getChildren().clear();
        tags.getChildren().clear();
    }

    void show(BargainView view) {
        Set<Integer> gone = new LinkedHashSet<>(figures.keySet());
        gone.remove(view.hero().id());
        showHero(view);
        for (BargainView.Enemy enemy : view.enemies()) {
            gone.remove(enemy.id());
            showEnemy(view, enemy);
        }
        gone.forEach(id -> bodies.getChildren().remove(release(id)));
    }

    private void showHero(BargainView view) {
        BargainView.Hero hero = view.hero();
        CreatureFigure figure = placed(hero.id(), hero.at());
        int threat = view.state() == RunState.PLAYING ? view.threatAt(hero.at()) : 0;
        figure.dress(
                view.state() == RunState.DEATH
                        ? BargainArt.named("creatures/grave")
                        : BargainArt.creature(CreatureKind.PLAYER, view));
        tags.setVisible(view.state() == RunState.PLAYING);
        figure.setAlive(view.state() != RunState.DEATH);
        figure.tag().showHealth(hero.health(), hero.maxHealth(), threat, Tone.GOOD);
        figure.tag().showThreat(threat);
    }

    private void showEnemy(BargainView view, BargainView.Enemy enemy) {
        CreatureFigure figure = placed(enemy.id(), enemy.at());
        figure.dress(BargainArt.creature(enemy.kind(), view));
        figure.pose(enemy.statuses());
        if (enemy.awake()) {
            figure.face(BargainLayout.centre(view.hero().at()));
        }
        figure.setOpacity(enemy.inSight() ? 1 : SENSED_OPACITY);
        figure.tag().showHealth(enemy.health(), enemy.maxHealth(), CellDescriptions.blowOn(view, enemy), Tone.DANGER);
        figure.tag().showIntent(enemy.intent(), view.hero().at());
    }

    private CreatureFigure placed(int id, Cell cell) {
        CreatureFigure figure = figures.computeIfAbsent(id, absent -> {
            CreatureFigure fresh = new CreatureFigure(look, id, cell);
            bodies.getChildren().add(fresh);
            tags.getChildren().add(fresh.tag());
            return fresh;
        });
        figure.goTo(cell);
        return figure;
    }

    private CreatureFigure release(int id) {
        CreatureFigure figure = requireNonNull(figures.remove(id));
        tags.getChildren().remove(figure.tag());
        return figure;
    }

    /** Animates an enemy's death: it falls over and fades, and also shrinks if it fell into a pit. */
    void fell(RunEvent.Died death) {
        if (death.kind() == CreatureKind.PLAYER || !figures.containsKey(death.id())) {
            return;
        }
        CreatureFigure figure = Geometry.moved(release(death.id()), BargainLayout.centre(death.at()));
        effects.tween(
                death.kind().boss() ? EndBanner.ENDING_SECONDS / 2 : FALL_SECONDS,
                done -> {
                    figure.setOpacity(1 - done * done);
                    if (!look.reducedMotion()) {
                        figure.setRotate(FALL_DEGREES * Ease.out(done));
                        figure.setScaleX(death.cause() == HarmSource.PIT ? 1 - done : 1);
                        figure.setScaleY(figure.getScaleX());
                    }
                },
                () -> bodies.getChildren().remove(figure));
    }

    void frame(double seconds) {
        figures.values().forEach(figure -> figure.frame(seconds));
    }
}
