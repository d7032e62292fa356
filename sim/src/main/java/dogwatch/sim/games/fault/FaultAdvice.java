package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.talk.Phrase;

/** The line that tells each seat what to do now. */
final class FaultAdvice {
    private FaultAdvice() {}

    static Marking forTechnician(FaultView view, FaultView.DeviceSide device) {
        Answer order = device.order();
        Phrase question = device.question();
        if (view.tally().repaired() == view.tally().modules()) {
            return done();
        } else if (view.tally().mistakes() == view.tally().mostMistakes()) {
            return failed();
        } else if (device.locked() && question == null) {
            return warning(device.wrong().isEmpty() ? "fault.advice.locked" : "fault.advice.wrong_locked");
        } else if (order != null) {
            return Marking.of(Message.of("fault.advice.heard", FaultWords.of(order)))
                    .in(Ink.INFO);
        } else if (question != null) {
            return Marking.of(Message.of("fault.advice.heard", FaultWords.of(question)))
                    .in(Ink.INFO);
        } else if (!device.liveModule().legible()) {
            return Marking.of(Message.of("fault.advice.hidden")).in(Ink.MUTED);
        } else if (!device.wrong().isEmpty()) {
            return warning("fault.advice.wrong");
        } else if (view.notes().described()) {
            return Marking.of(Message.of("fault.advice.wait"));
        } else if (device.lampsChanged()) {
            return warning("fault.advice.lamps");
        }
        return Marking.of(
                Message.name("fault.advice.describe", device.liveModule().kind()));
    }

    static Marking forReader(FaultView view, FaultView.ManualSide side) {
        ModuleKind named = view.notes().kind();
        if (view.tally().repaired() == view.tally().modules()) {
            return done();
        } else if (view.tally().mistakes() == view.tally().mostMistakes()) {
            return failed();
        } else if (side.mistaken() && (named == null || named == side.page())) {
            return warning("fault.advice.wrong");
        } else if (named == null) {
            return Marking.of(Message.of(view.tally().repaired() == 0 ? "fault.advice.ask" : "fault.advice.ask_next"));
        }
        return named == side.page()
                ? Marking.of(Message.of("fault.advice.read"))
                : Marking.of(Message.of("fault.advice.turn", named.title())).in(Ink.INFO);
    }

    private static Marking done() {
        return new Marking(Message.of("fault.advice.done"), Symbol.TICK, Ink.GOOD);
    }

    private static Marking failed() {
        return warning("fault.advice.failed").in(Ink.DANGER);
    }

    private static Marking warning(String key) {
        return new Marking(Message.of(key), Symbol.WARNING, Ink.CAUTION);
    }
}
