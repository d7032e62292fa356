package dogwatch.fx.overlay;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.GameView;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.overlay.ResultHandler.Exit;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.shared.SharedMatch;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Takes one seat of a shared match from its briefing to its result card. The host's status decides the phase, unless the player has stepped away. */
final class SharedMatchFlow<A, V> implements OverlayContent, InputRouter.Target, SharedMatchRequest.Display<V> {

    private final Look look;
    private final MatchFacts facts;
    private final SharedMatchLink<A> link;
    private final GameView<A, V> screen;
    private final Consumer<Exit> onClose;
    private final OverlayFrame frame;
    private final SharedMatchPresenter<A, V> presenter;
    private final InputRouter input;
    private final SharedPrompts prompts;
    private final Briefing briefing;
    private final PlayerLamps lamps;
    private final Label awayNote = Type.BODY.paragraph("", Tone.CAUTION);
    private Subscription subscriptions = Subscription.EMPTY;
    private MatchStatus status;
    private OverlayPhase phase = OverlayPhase.BRIEFING;
    private double phaseSeconds;

    /** What the card on screen was built from, so that it is built again only when that changes. */
    private Object cardShown = List.of();

    private boolean linkUp = true;
    private boolean leaving;
    private boolean closed;
    private @Nullable MatchEnding ending;

    SharedMatchFlow(
            Look look, SharedMatchRequest<A, V> request, GameView<A, V> screen, Node strip, Consumer<Exit> onClose) {
        this.look = look;
        this.screen = screen;
        this.onClose = onClose;
        facts = request.facts(look);
        link = request.link();
        status = request.first();
        frame = new OverlayFrame(
                look, facts, screen, strip, status.seconds() * Ticks.PER_SECOND, () -> guarded(this::back));
        presenter = new SharedMatchPresenter<>(look, request, screen, frame);
        input = new InputRouter(look.bindings(), this, Optional.empty());
        prompts = new SharedPrompts(look, request.game() instanceof DeckGame);
        briefing = new Briefing(look);
        lamps = new PlayerLamps(look);
        frame.showBesideTimer(lamps);
    }

    @Override
    public Node node() {
        return frame;
    }

    @Override
    public OverlayPhase phase() {
        return phase;
    }

    @Override
    public Game<?, ?, ?> game() {
        return facts.game();
    }

    @Override
    public void start(FrameClock clock) {
        subscriptions = Subscription.combine(
                clock.onFrame(nanos -> guarded(() -> onFrame(nanos))),
                input.attach(frame, presenter::toBoard),
                WindowPresence.watch(frame.getScene().getWindow(), present -> guarded(() -> onPresence(present))));
        frame.offerAbort(false);
        if (status.stage() == MatchStage.GATHERING && status.presence() == Presence.READING) {
            guarded(() -> briefing.show(frame, facts, screen, new BriefingCard.Choices(link::ready, this::decline)));
        }
    }

    @Override
    public void show(MatchStatus next, @Nullable V view) {
        guarded(() -> {
            MatchStatus.Refusal refusal = next.refusal();
            if (refusal != null && !refusal.equals(status.refusal())) {
                presenter.showRefusal(refusal.why());
            }
            status = next;
            if (view != null) {
                presenter.show(view);
            }
            frame.timer().run(next.seconds() * Ticks.PER_SECOND);
            follow();
        });
    }

    @Override
    public void showLink(boolean up) {
        linkUp = up;
        guarded(this::follow);
    }

    private void follow() {
        MatchStatus.Finish finish = status.result();
        lamps.show(status);
        awayNote.setText(prompts.awayNote(status));
        if (ending != null || status.presence() == Presence.READING) {
            return;
        }
        briefing.endDemo();
        if (finish != null) {
            hold(finish);
        } else if (status.stage() == MatchStage.GATHERING) {
            showCard(OverlayPhase.WAITING, status, () -> prompts.gathering(status, link::start, this::decline));
        } else if (!steppedAway()) {
            followPlay();
        }
    }

    private boolean steppedAway() {
        return phase == OverlayPhase.PAUSED || phase == OverlayPhase.AWAY || phase == OverlayPhase.ASKING;
    }

    private void followPlay() {
        frame.offerAbort(true);
        if (!WindowPresence.of(frame.getScene().getWindow())) {
            stepAway(OverlayPhase.AWAY, prompts.away(this::comeBack));
        } else if (!linkUp) {
            showCard(OverlayPhase.WAITING, linkUp, prompts::linkLost);
        } else if (status.presence() != Presence.HERE) {
            link.attend(true);
        } else if (status.stage() == MatchStage.SHIP_PAUSED) {
            showCard(
                    OverlayPhase.SHIP_PAUSED,
                    status.stage(),
                    () -> new Prompts(look, facts.purpose(), facts.referee())
                            .shipPaused(new ShipPause(link.startShip()), Optional.empty()));
        } else if (status.stage() == MatchStage.WAITING) {
            showCard(OverlayPhase.WAITING, status, () -> prompts.waiting(status));
        } else if (phase != OverlayPhase.COUNTING_IN && phase != OverlayPhase.PLAYING) {
            enter(OverlayPhase.COUNTING_IN);
            frame.hideCard();
        }
    }

    private void showCard(OverlayPhase next, Object source, Supplier<Prompt> card) {
        if (phase != next) {
            stop(next);
        }
        if (!source.equals(cardShown)) {
            cardShown = source;
            Prompt prompt = card.get();
            // No button takes the focus, as these cards come and change while the player may be pressing keys.
            frame.showCard(prompt, prompt);
        }
    }

    /** Releases all input and closes the shutter over the board. */
    private void stop(OverlayPhase next) {
        if (phase == OverlayPhase.PLAYING) {
            presenter.release();
        }
        input.forgetHeld();
        frame.shutter().close();
        enter(next);
    }

    private void stepAway(OverlayPhase why, Prompt prompt) {
        stop(why);
        link.attend(false);
        frame.showCard(prompt.with(awayNote), prompt);
        prompt.focusSafeChoice();
    }

    private void comeBack() {
        enter(OverlayPhase.WAITING);
        frame.hideCard();
        link.attend(true);
        guarded(this::follow);
    }

    private void onPresence(boolean present) {
        if (present && phase == OverlayPhase.AWAY) {
            comeBack();
        } else if (!present) {
            input.forgetHeld();
            follow();
        }
    }

    private void onFrame(long nanos) {
        if (briefing.playDemo(nanos)) {
            return;
        }
        double seconds = nanos / FrameClock.NANOS_PER_SECOND;
        presenter.prepare(status);
        lamps.animate(seconds);
        phaseSeconds += seconds;
        switch (phase) {
            case COUNTING_IN -> countIn();
            case PLAYING -> presenter.run(nanos);
            case HOLDING, RESULT -> {
                requireNonNull(ending).frame(seconds);
                phase = ending.phase();
            }
            case BRIEFING, WAITING, PAUSED, AWAY, SHIP_PAUSED, ASKING -> {}
        }
    }

    /** The host's count decides when play begins. The one on screen holds its last beat until then. */
    private void countIn() {
        double length = Ticks.toSeconds(SharedMatch.COUNT_IN_TICKS);
        boolean begun = status.stage() == MatchStage.PLAYING && presenter.ready();
        if (frame.shutter().countIn(begun ? 2 * length : Math.min(phaseSeconds, length - Ticks.SECONDS))) {
            enter(OverlayPhase.PLAYING);
            presenter.release();
        }
    }

    private void back() {
        if (phase == OverlayPhase.RESULT) {
            requireNonNull(ending).card().dismiss();
        } else if (phase == OverlayPhase.ASKING) {
            comeBack();
        } else if (status.stage() == MatchStage.GATHERING) {
            decline();
        } else if (phase != OverlayPhase.HOLDING) {
            stepAway(OverlayPhase.ASKING, prompts.question("abort", status, this::comeBack, this::abort));
        }
    }

    private void decline() {
        link.leave();
        close(new Exit.Declined());
    }

    /** The last player to leave stays for the result, since their abort ends the match. */
    private void abort() {
        boolean last = status.othersHaveLeft();
        if (!leaving) {
            link.leave();
        }
        leaving = true;
        if (!last || !linkUp) {
            close(new Exit.Declined());
        }
    }

    private void hold(MatchStatus.Finish finish) {
        enter(OverlayPhase.HOLDING);
        ResultCard card = new ResultCard(
                look,
                facts,
                finish,
                frame.game().outcomes(),
                () -> CompletableFuture.completedFuture(link.report()),
                this::close);
        ending = new MatchEnding(frame, presenter, finish.result().outcome(), card);
    }

    @Override
    public void interrupt() {
        if (phase == OverlayPhase.PLAYING || phase == OverlayPhase.COUNTING_IN) {
            guarded(() -> stepAway(OverlayPhase.PAUSED, prompts.away(this::comeBack)));
        }
    }

    /** The host pauses a shared match with the ship, and says so in its status. */
    @Override
    public void setShipPause(@Nullable ShipPause pause) {}

    @Override
    public boolean setAside() {
        boolean underWay = status.stage() != MatchStage.GATHERING && ending == null;
        close(new Exit.Done());
        return underWay;
    }

    @Override
    public void beforeQuit(Runnable quit) {
        if (status.stage() == MatchStage.GATHERING || ending != null) {
            quit.run();
        } else {
            guarded(() -> stepAway(OverlayPhase.ASKING, prompts.question("quit", status, this::comeBack, quit)));
        }
    }

    @Override
    public boolean key(KeyControl control, boolean down) {
        OverlayPhase before = phase;
        guarded(() -> {
            if (down && control == KeyControl.BACK) {
                back();
            } else if (down && control == KeyControl.PAUSE && phase == OverlayPhase.PAUSED) {
                comeBack();
            } else if (down && control == KeyControl.PAUSE) {
                briefing.toggleDemo();
                interrupt();
            } else if (phase == OverlayPhase.PLAYING) {
                presenter.key(control, down);
            }
        });
        return closed || phase != before;
    }

    @Override
    public void pointer(Pointer pointer) {
        guarded(() -> presenter.pointer(pointer));
    }

    @Override
    public InputRouter.Mode mode() {
        return phase.inputMode();
    }

    @Override
    public boolean skip() {
        if (ending == null) {
            return false;
        }
        boolean skipped = ending.skip();
        phase = ending.phase();
        return skipped;
    }

    private void enter(OverlayPhase next) {
        phase = next;
        phaseSeconds = 0;
        cardShown = List.of();
        look.mixer().setDrone(Drone.SILENT);
    }

    /** Runs code that calls into a game. If it throws, the match closes here and the console keeps running. */
    private void guarded(Runnable work) {
        try {
            if (!closed) {
                work.run();
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            close(new Exit.Crashed(e));
        }
    }

    @Override
    public void close(Exit exit) {
        if (!closed) {
            closed = true;
            subscriptions.unsubscribe();
            look.mixer().setDrone(Drone.SILENT);
            briefing.endDemo();
            presenter.close();
            onClose.accept(exit);
        }
    }
}
