package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.talk.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps track of what has been said from the list of phrases, so that neither a person nor a bot that stands in has to remember it.
 * It takes everything on trust, and stays blank for people who talk aloud.
 */
final class Notebook {
    private final Sizes sizes;

    /** What the technician has begun to say. It runs ahead of what is heard, so that their list can move on at once. */
    private Notes told = Notes.BLANK;

    private Notes heard = Notes.BLANK;
    private final List<Topic> questions = new ArrayList<>();
    private @Nullable Answer order;

    Notebook(Sizes sizes) {
        this.sizes = sizes;
    }

    Notes told() {
        return told;
    }

    Notes heard() {
        return heard;
    }

    /** Returns the oldest question about the plate that has no answer yet. */
    @Nullable
    Phrase question() {
        return questions.isEmpty() ? null : questions.get(0).phrase();
    }

    /** Returns the last order, until it has been carried out or turned down. */
    @Nullable
    Answer order() {
        return order;
    }

    /** Notes a phrase that has just been begun. */
    void begun(Phrase phrase, ModuleKind live) {
        told = noting(told, phrase, live);
        switch (Topic.of(phrase)) {
            case SERIAL -> questions.remove(Topic.ASK_SERIAL);
            case LAMPS -> questions.remove(Topic.ASK_LAMPS);
            case TRIED -> order = null;
            case MODULE -> order = order != null && order.kind() == live ? order : null;
            default -> {}
        }
    }

    /** Notes a phrase that has been spoken to its end. */
    void finished(Phrase phrase, ModuleKind live) {
        heard = noting(heard, phrase, live);
        switch (Topic.of(phrase)) {
            case ASK_SERIAL -> ask(Topic.ASK_SERIAL, told.lastDigit() != heard.lastDigit());
            case ASK_LAMPS -> ask(Topic.ASK_LAMPS, told.lamps() != heard.lamps());
            case ORDER -> order = Topic.answerIn(phrase);
            case START_OVER -> {
                told = Notes.BLANK;
                heard = Notes.BLANK;
                order = null;
            }
            default -> {}
        }
    }

    private void ask(Topic question, boolean beingAnswered) {
        if (!beingAnswered && !questions.contains(question)) {
            questions.add(question);
        }
    }

    private Notes noting(Notes notes, Phrase phrase, ModuleKind live) {
        // A line about a module can outlast that module's repair, and is then dropped.
        return switch (Topic.of(phrase)) {
            case MODULE -> Topic.kindIn(phrase) == live ? notes.naming(live, sizes) : notes;
            case MARK ->
                Topic.kindIn(phrase) == live
                        ? notes.naming(live, sizes).withMark(phrase.number(1), phrase.number(2))
                        : notes;
            case SERIAL -> notes.withLastDigit(phrase.number(0));
            case LAMPS -> notes.withLamps(phrase.number(0));
            default -> notes;
        };
    }

    void dropOrder() {
        order = null;
    }

    void nextModule() {
        told = told.withoutModule();
        heard = heard.withoutModule();
        order = null;
    }

    void forgetLamps() {
        told = told.withLamps(Notes.UNKNOWN);
        heard = heard.withLamps(Notes.UNKNOWN);
    }

    void digest(Digest out) {
        told.digest(out);
        heard.digest(out);
        questions.forEach(out::add);
        if (order != null) {
            order.digest(out);
        }
    }
}
