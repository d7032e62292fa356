package dogwatch.fx.overlay;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.GameView;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.overlay.MatchRequest.Purpose;
import dogwatch.fx.overlay.ResultHandler.Exit;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Match;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.MenuKeys;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.widgets.Prompt;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The state machine that takes one match in the overlay from its briefing to its result card. */
final class MatchFlow<A, V> implements OverlayContent, InputRouter.Target {

    private final Look look;
    private final MatchRequest<?, A, V> request;
    private final MatchFacts facts;
    private final Match<?, A, V> match;
    private final GameView<A, V> view;
    private final Consumer<Exit> onClose;
    private final OverlayFrame frame;
    private final MatchPresenter<A, V> matchPresenter;
    private final InputRouter input;
    private final Prompts prompts;
    private final Briefing briefing;
    private Subscription subscriptions = Subscription.EMPTY;
    private OverlayPhase phase = OverlayPhase.BRIEFING;
    private double phaseSeconds;
    private boolean begun;
    private boolean closed;
    private @Nullable MatchEnding ending;
    private @Nullable ShipPause shipPause;

    MatchFlow(Look look, MatchRequest<?, A, V> request, GameView<A, V> view, Node strip, Consumer<Exit> onClose) {
        this.look = look;
        this.request = request;
        this.match = request.match();
        this.view = view;
        this.onClose = onClose;
        briefing = new Briefing(look);
        facts = MatchFacts.of(request);
        frame = new OverlayFrame(look, facts, view, strip, match.tick(), () -> guarded(this::back));
        matchPresenter = new MatchPresenter<>(look, request, view, frame);
        MatchRequest.Placing placing = request.placing();
        input = new InputRouter(
                look.bindings(), this, Optional.of(placing.lead().other()).filter(other -> placing.half()));
        if (match.game() instanceof DeckGame) {
            MenuKeys.admitSecondPlayer(frame, look.bindings());
        }
        prompts = new Prompts(look, request.purpose(), request.referee());
    }

    @Override
    public Node node() {
        return frame;
    }

    @Override
    public OverlayPhase phase() {
        return phase;
    }

    Match<?, A, V> match() {
        return match;
    }

    @Override
    public Game<?, ?, ?> game() {
        return facts.game();
    }

    @Override
    public void start(FrameClock clock) {
        subscriptions = Subscription.combine(
                clock.onFrame(nanos -> guarded(() -> onFrame(nanos))),
                input.attach(frame, matchPresenter::toBoard),
                request.paired() ? look.bindings().pair() : Subscription.EMPTY,
                WindowPresence.watch(frame.getScene().getWindow(), present -> guarded(() -> onPresence(present))));
        guarded(this::firstPhase);
    }

    private void firstPhase() {
        if (match.paused() && request.referee().suspends()) {
            // The player has just chosen to resume, so the match does not wait on a pause card.
            countIn();
        } else if (match.paused()) {
            begun = true;
            pause();
        } else if (!request.purpose().briefed()) {
            countIn();
        } else {
            brief();
        }
    }

    private void brief() {
        enter(OverlayPhase.BRIEFING);
        frame.offerAbort(false);
        BriefingCard.Choices choices =
                new BriefingCard.Choices(() -> guarded(this::countIn), () -> close(new Exit.Declined()));
        briefing.show(frame, facts, view, choices);
    }

    private void onFrame(long nanos) {
        if (briefing.playDemo(nanos)) {
            return;
        }
        double seconds = nanos / FrameClock.NANOS_PER_SECOND;
        matchPresenter.prepare();
        if (phase != OverlayPhase.COUNTING_IN || matchPresenter.ready()) {
            phaseSeconds += seconds;
        }
        switch (phase) {
            case COUNTING_IN -> {
                boolean turnBased = match.game().info().pacing() == GameInfo.Pacing.TURN_BASED;
                if (turnBased
                        ? frame.shutter().openAtOnce(phaseSeconds)
                        : frame.shutter().countIn(phaseSeconds)) {
                    play();
                }
            }
            case PLAYING -> matchPresenter.run(nanos);
            case HOLDING, RESULT -> {
                requireNonNull(ending).frame(seconds);
                phase = ending.phase();
            }
            case BRIEFING, WAITING, PAUSED, AWAY, SHIP_PAUSED, ASKING -> {}
        }
        holdIfOver();
    }

    private void countIn() {
        briefing.endDemo();
        if (shipPause != null) {
            waitForShip(shipPause);
            return;
        }
        begun = true;
        enter(OverlayPhase.COUNTING_IN);
        frame.hideCard();
        frame.offerAbort(true);
    }

    private void play() {
        enter(OverlayPhase.PLAYING);
        match.resume();
        // A match resumed after a crash may have been cut off while a control was held.
        matchPresenter.release();
        input.takeEarlyPointer()
                .map(matchPresenter::toBoard)
                .ifPresent(at -> matchPresenter.pointer(new Pointer(Pointer.Gesture.MOVE, at)));
    }

    /** Stops the clock, releases all input and closes the shutter over the board. */
    private void suspend(OverlayPhase next) {
        if (phase == OverlayPhase.PLAYING) {
            matchPresenter.release();
        }
        input.forgetHeld();
        match.pause();
        frame.shutter().close();
        request.referee().journal(match.recording());
        enter(next);
    }

    private void pause() {
        suspend(OverlayPhase.PAUSED);
        show(prompts.paused(() -> guarded(this::countIn)));
    }

    @Override
    public void interrupt() {
        if (phase == OverlayPhase.PLAYING || phase == OverlayPhase.COUNTING_IN) {
            guarded(this::pause);
        }
    }

    @Override
    public void setShipPause(@Nullable ShipPause pause) {
        shipPause = pause;
        guarded(() -> {
            if (pause != null && (phase == OverlayPhase.PLAYING || phase == OverlayPhase.COUNTING_IN)) {
                waitForShip(pause);
            } else if (pause == null && phase == OverlayPhase.SHIP_PAUSED) {
                countIn();
                onPresence(WindowPresence.of(frame.getScene().getWindow()));
            }
        });
    }

    private void waitForShip(ShipPause pause) {
        suspend(OverlayPhase.SHIP_PAUSED);
        if (begun) {
            Prompt prompt = prompts.shipPaused(pause, Optional.empty());
            // The button does not take the focus, or a key meant for the game would unpause the ship.
            frame.showCard(prompt, prompt);
        } else {
            show(prompts.shipPaused(pause, Optional.of(() -> close(new Exit.Declined()))));
        }
    }

    private void onPresence(boolean present) {
        if (!present && (phase == OverlayPhase.PLAYING || phase == OverlayPhase.COUNTING_IN)) {
            suspend(OverlayPhase.AWAY);
            show(prompts.away(() -> guarded(this::countIn)));
        } else if (!present) {
            input.forgetHeld();
        } else if (phase == OverlayPhase.AWAY) {
            countIn();
        }
    }

    /** Handles Esc, or the button in the corner. */
    private void back() {
        switch (phase) {
            case BRIEFING -> close(new Exit.Declined());
            case ASKING -> countIn();
            case RESULT -> requireNonNull(ending).card().dismiss();
            case HOLDING, WAITING -> {}
            case SHIP_PAUSED -> {
                if (begun) {
                    askToAbort();
                } else {
                    close(new Exit.Declined());
                }
            }
            case COUNTING_IN, PLAYING, PAUSED, AWAY -> askToAbort();
        }
    }

    private void askToAbort() {
        if (request.purpose() == Purpose.WATCH) {
            close(new Exit.Done());
            return;
        }
        suspend(OverlayPhase.ASKING);
        show(prompts.abort(() -> guarded(this::countIn), () -> guarded(this::abort), () -> close(new Exit.Done())));
    }

    private void abort() {
        match.abort();
        frame.hideCard();
        holdIfOver();
    }

    @Override
    public boolean setAside() {
        boolean unfinished = begun && !match.over();
        if (unfinished) {
            guarded(() -> suspend(OverlayPhase.PAUSED));
        }
        // A game that throws while being suspended has already closed, and cannot be resumed.
        boolean kept = unfinished && !closed;
        close(begun ? new Exit.Done() : new Exit.Declined());
        return kept;
    }

    @Override
    public void beforeQuit(Runnable quit) {
        if (!begun) {
            close(new Exit.Declined());
            quit.run();
        } else if (match.over() || request.purpose() == Purpose.WATCH) {
            quit.run();
        } else {
            guarded(() -> {
                suspend(OverlayPhase.ASKING);
                show(prompts.quit(() -> guarded(this::countIn), quit));
            });
        }
    }

    /** Ends play if the match is over. The result is submitted at once, and its card is shown after a delay. */
    private void holdIfOver() {
        if (closed || ending != null || !match.over()) {
            return;
        }
        enter(OverlayPhase.HOLDING);
        Ending end = match.ending().orElseThrow();
        ResultCard card = new ResultCard(
                look,
                facts,
                new MatchStatus.Finish(end.result(), end.tick()),
                frame.game().outcomes(),
                () -> request.referee().submit(match.recording()),
                this::close);
        matchPresenter.keepsake().ifPresent(card::offer);
        ending = new MatchEnding(frame, matchPresenter, end.result().outcome(), card);
    }

    @Override
    public boolean key(KeyControl control, boolean down) {
        OverlayPhase before = phase;
        guarded(() -> {
            if (down && control == KeyControl.BACK) {
                back();
            } else if (down && control == KeyControl.PAUSE && phase == OverlayPhase.PLAYING) {
                pause();
            } else if (down && control == KeyControl.PAUSE && phase == OverlayPhase.PAUSED) {
                countIn();
            } else if (down && control == KeyControl.PAUSE && phase == OverlayPhase.BRIEFING) {
                briefing.toggleDemo();
            } else if (down && control == KeyControl.RETRY && phase == OverlayPhase.RESULT) {
                requireNonNull(ending).card().retry();
            } else if (phase == OverlayPhase.PLAYING) {
                matchPresenter.key(control, down);
                holdIfOver();
            }
        });
        return closed || phase != before;
    }

    @Override
    public void pointer(Pointer pointer) {
        guarded(() -> {
            matchPresenter.pointer(pointer);
            holdIfOver();
        });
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

    private void show(Prompt prompt) {
        frame.showCard(prompt, prompt);
        prompt.focusSafeChoice();
    }

    private void enter(OverlayPhase next) {
        phase = next;
        phaseSeconds = 0;
        if (next != OverlayPhase.PLAYING) {
            look.mixer().setDrone(Drone.SILENT);
            look.mixer().stopTrack();
        }
    }

    /** Runs code that calls into a game. If it throws, the match closes and the console keeps running. */
    private void guarded(Runnable work) {
        if (closed) {
            return;
        }
        try {
            work.run();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            close(new Exit.Crashed(e));
        }
    }

    @Override
    public void close(Exit exit) {
        if (closed) {
            return;
        }
        closed = true;
        subscriptions.unsubscribe();
        look.mixer().setDrone(Drone.SILENT);
        look.mixer().stopTrack();
        briefing.endDemo();
        matchPresenter.close();
        onClose.accept(exit);
    }
}
