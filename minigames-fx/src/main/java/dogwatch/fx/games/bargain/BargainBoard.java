package dogwatch.fx.games.bargain;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.guide.AutoWalkStop;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;

/** One run of Bargain on screen: hands each new view to the parts that draw it. */
final class BargainBoard implements Board<BargainView> {
    private static final double BUMP_REACH = 6;
    private static final double BEHIND_OFFER = 0.35;

    private final Look look;
    private final InspectTarget inspectTarget = new InspectTarget(this::showFocus);
    private final GroundLayer ground;
    private final GroundMarks marks;
    private final CreatureFigures figures;
    private final BargainFeedback feedback;
    private final Group actors;
    private final LogStrip logStrip;
    private final BossBar bossBar;
    private final OfferPanel offer;
    private final OfferInput offerInput;
    private final Group heldCard = new Group();
    private final EndBanner endBanner;
    private final BargainStatus status;
    private final BargainInput input;
    private BargainView view;
    private Drone hum = Drone.SILENT;
    private String lastRefusal = "";

    BargainBoard(BoardContext<BargainAction> context, BargainView first) {

        look = context.look();
        view = first;
        ground = new GroundLayer(look, first);
        marks = new GroundMarks(look);
        figures = new CreatureFigures(look, context.effects());
        feedback = new BargainFeedback(look, context.effects(), figures);
        actors = new Group(marks.onGround(), figures.node(), marks.cursor(), feedback.node());
        logStrip = new LogStrip(look);
        bossBar = new BossBar(look);
        offer = new OfferPanel(look);
        offerInput = new OfferInput(context, offer);
        endBanner = new EndBanner(look, context.effects());
        status = new BargainStatus(look, inspectTarget);
        input = new BargainInput(
                context,
                () -> view,
                inspectTarget,
                offerInput,
                new AutoWalk(context, () -> view, this::refuse),
                this::bump);
        heldCard.setId("held-card");
        context.pieces().add(0, new Group(ground, bossBar, actors, logStrip, offer, heldCard, endBanner));
        Stream.of(CreatureKind.values()).forEach(kind -> look.sprite(BargainArt.creature(kind, first)));
        logStrip.write(List.of(new EventText(look).arrival(first)));
        redraw();
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(BargainView next) {
        if (next.step() == view.step()) {
            return;
        }
        view = next;
        lastRefusal = "";
        feedback.play(next);
        logStrip.write(new EventText(look).tell(next));
        BargainSounds.ofTurn(next).forEach(look::play);
        if (next.offer() != null || next.state() != RunState.PLAYING) {
            offerInput.opened();
            inspectTarget.clear();
        }
        redraw();
    }

    private void redraw() {
        ground.show(view);
        marks.show(view);
        figures.show(view);
        bossBar.show(view);
        offer.show(view);

        status.show(view);
        showFocus();
        hum = FloorAmbience.of(view).hum(AutoWalkStop.present(view));
        if (view.state() != RunState.PLAYING) {
            endBanner.fall(view);
        }
    }

    private void showFocus() {
        Cell cell = inspectTarget.cell();
        CellDescriptions cellDescriptions = new CellDescriptions(look);
        List<TonedText> lines =
                new ArrayList<>(cell == null ? cellDescriptions.pressing(view) : cellDescriptions.at(view, cell));
        if (inspectTarget.steered() && cell != null) {
            lines.add(new TonedText(
                    look.text("look.keys", look.keyName(KeyControl.ACTION), look.keyName(KeyControl.WAIT)), Tone.INFO));
        }
        logStrip.describe(view.state() == RunState.PLAYING ? lines : List.of());
        marks.point(view, cell);
        status.highlight(inspectTarget.deal());
        heldCard.getChildren().clear();
        inspectTarget.deal().ifPresent(index -> showHeld(view.deals().get(index)));
    }

    private void showHeld(BargainView.Held held) {
        Message counter = held.counterLabel();
        DealCard card = new DealCard(
                look, held.card(), counter == null ? "" : look.texts().get(counter));
        card.setChosen(true);
        heldCard.getChildren()
                .add(Geometry.moved(
                        card, new Vec(BargainLayout.WIDTH - DealCard.WIDTH - Boxes.GAP, 2 * BargainLayout.TILE)));
    }

    private void refuse(String why) {
        look.play(BargainSounds.BUMP);
        if (!why.equals(lastRefusal)) {
            lastRefusal = why;
            logStrip.write(List.of(new TonedText(why, Tone.INFO)));
        }
    }

    private void bump(StepDirection way) {
        look.play(BargainSounds.BUMP);
        figures.of(view.hero().id())
                .ifPresent(hero ->
                        hero.lunge(BargainLayout.centre(way.from(view.hero().at())), BUMP_REACH, 0));
    }

    @Override
    public void frame(double seconds) {
        endBanner.frame(seconds);
        offer.frame(seconds);
        actors.setVisible(!offer.isVisible());
        ground.setBrightness(offer.isVisible() ? BEHIND_OFFER : endBanner.brightness());
        ground.frame(offer.isVisible() ? 0 : seconds);
        figures.frame(seconds);
        look.mixer().setDrone(hum);
    }

    @Override
    public double endingSeconds() {
        return view.state() == RunState.PLAYING ? 0 : EndBanner.ENDING_SECONDS;
    }

    @Override
    public Controls controls() {
        return input;
    }
}
