package dogwatch.fx.games.bargain;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.guide.AutoWalkStop;
import dogwatch.sim.games.bargain.guide.DirectionMeaning;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bargain's keys and pointer. A press acts at once; only an automatic walk or a held key stops for danger. */
final class BargainInput implements Controls {
    private final BoardContext<BargainAction> context;
    private final Supplier<BargainView> view;
    private final InspectTarget inspectTarget;
    private final OfferInput offers;
    private final AutoWalk autoWalk;
    private final Consumer<StepDirection> bump;
    private final HeldDirection directions = new HeldDirection();

    BargainInput(
            BoardContext<BargainAction> context,
            Supplier<BargainView> view,
            InspectTarget inspectTarget,
            OfferInput offers,
            AutoWalk autoWalk,
            Consumer<StepDirection> bump) {
        this.context = context;
        this.view = view;
        this.inspectTarget = inspectTarget;
        this.offers = offers;
        this.autoWalk = autoWalk;
        this.bump = bump;
    }

    @Override
    public void tick() {
        offers.tick();
        autoWalk.tick();
        directions.repeat().ifPresent(this::repeat);
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (control == KeyControl.FINE) {
            offers.peek(down && offer() != null);
        }
        if (!down) {
            directions.lift(control);
            return;
        }
        DealOffer offer = offer();
        if (control == KeyControl.FINE || HeldDirection.wayOf(control).isPresent()) {
            autoWalk.stop();
            directions.press(control).ifPresent(this::steer);
        } else if (control == KeyControl.NEXT) {
            halt();
            inspectTarget.next(view.get());
            context.look().play(BargainSounds.CURSOR);
        } else if (control == KeyControl.ACTION && offer != null) {
            inspectTarget.clear();
            offers.takeChosen(offer);
        } else if (offer == null
                && (control == KeyControl.ACTION || control == KeyControl.WAIT || control == KeyControl.EXPLORE)) {
            command(control);
        }
    }

    private void command(KeyControl control) {
        boolean looking = inspectTarget.steered();
        boolean walking = autoWalk.walking();
        Cell target = inspectTarget.cell();
        Cell hero = view.get().hero().at();
        halt();
        inspectTarget.clear();
        if (control == KeyControl.EXPLORE) {
            autoWalk.explore();
        } else if (control == KeyControl.ACTION && looking && target != null && !target.equals(hero)) {
            goFor(target);
        } else if (looking || walking) {
            context.look().play(BargainSounds.CURSOR);
        } else if (control == KeyControl.WAIT) {
            context.act(new BargainAction.Wait());
        } else {
            inspectTarget.steerTo(hero);
            context.look().play(Sounds.PRESS);
        }
    }

    private void steer(StepDirection way) {
        DealOffer offer = offer();
        Cell cursor = inspectTarget.cell();
        if (offer != null) {
            directions.stop();
            inspectTarget.clear();
            offers.steer(offer, way);
        } else if (inspectTarget.steered() && cursor != null) {
            inspectTarget.steerTo(way.from(cursor));
            context.look().play(BargainSounds.CURSOR);
        } else {
            inspectTarget.clear();
            step(way);
        }
    }

    private void step(StepDirection way) {
        BargainView before = view.get();
        Optional<BargainAction> action = DirectionMeaning.actionFor(before, way);
        action.ifPresentOrElse(context::act, () -> bump.accept(way));
        if (action.isEmpty() || AutoWalkStop.present(before) || AutoWalkStop.interrupts(view.get())) {
            directions.stop();
        }
    }

    /** Repeats a held direction, unless that would attack, walk into harm or take the stairs. */
    private void repeat(StepDirection way) {
        BargainView now = view.get();
        boolean harmless = DirectionMeaning.prospect(now, way)
                .filter(prospect -> prospect.action() instanceof BargainAction.Move
                        && prospect.hits().isEmpty()
                        && prospect.toll() == 0
                        && now.threatAt(prospect.endsAt()) == 0
                        && now.at(prospect.endsAt()).terrain() != Terrain.STAIRS)
                .isPresent();
        if (harmless || inspectTarget.steered()) {
            steer(way);
        } else {
            directions.stop();
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        DealOffer offer = offer();
        if (offer != null) {
            offers.point(offer, pointer);
            return;
        }
        Optional<Cell> under = BargainLayout.under(pointer.at());
        if (inspectTarget.steered() && pointer.gesture() != Pointer.Gesture.PRESS) {
            // Ignore a nudge of the mouse, or the next key would move the hero instead of the cursor.
            return;
        }
        under.ifPresent(inspectTarget::hover);
        if (under.isEmpty() && inspectTarget.cell() != null) {
            inspectTarget.clear();
        }
        if (pointer.gesture() == Pointer.Gesture.PRESS) {
            halt();
            under.ifPresent(this::goFor);
        }
    }

    /** Acts on a cell: waits if it is the hero's own, attacks an enemy within reach, and otherwise travels there. */
    private void goFor(Cell cell) {
        BargainView now = view.get();
        if (cell.equals(now.hero().at())) {
            context.act(new BargainAction.Wait());
            return;
        }
        now.enemyAt(cell)
                .flatMap(enemy -> DirectionMeaning.prospect(
                                now, StepDirection.towards(now.hero().at(), cell))
                        .filter(prospect -> prospect.action() instanceof BargainAction.Attack
                                && prospect.hits().stream().anyMatch(hit -> hit.enemy() == enemy.id())))
                .ifPresentOrElse(blow -> context.act(blow.action()), () -> autoWalk.travelTo(cell));
    }

    private @Nullable DealOffer offer() {
        BargainView.Choice choice = view.get().offer();
        return choice == null ? null : choice.offer();
    }

    private void halt() {
        autoWalk.stop();
        directions.stop();
    }

    @Override
    public void release() {
        autoWalk.stop();
        directions.release();
        offers.peek(false);
    }
}
