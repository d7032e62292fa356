package dogwatch.app.page;

import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.page.view.Cue;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.SeatDisplay;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.UnansweredCards;
import dogwatch.viewmodels.hand.HandTones;
import dogwatch.viewmodels.watch.ShipAlarm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the sound for what has happened since a page's last view. Nothing sounds for what came before its first. */
final class PageCues {
    private @Nullable ShipState lastShip;
    private MatchUpdate lastMatch = MatchUpdate.NONE;
    private @Nullable Cue cue;
    private int steps;

    /** Returns the latest cue, which is a new one if anything called for it. */
    @Nullable
    Cue after(PageScene scene, ShipState seen, Texts texts) {
        ShipState before = lastShip;
        if (before != null && seen.now() >= before.now()) {
            hearShip(before, seen, scene.seat().orElse(null));
            hearMatch(lastMatch, scene.match(), texts);
        }
        lastShip = seen;
        lastMatch = scene.match();
        return cue;
    }

    private void hearShip(ShipState before, ShipState now, @Nullable CrewSeat seat) {
        if (seat == null) {
            return;
        }
        HandId hand = seat.hand();
        HandNews news = hand == null ? null : now.hands().seat(hand).news();
        if (hand != null
                && news != null
                && !news.equals(before.hands().seat(hand).news())) {
            steps = news.kind() == HandNews.Kind.STEP ? steps + 1 : 0;
            play(HandTones.soundOf(news.kind(), steps), feelOf(HandTones.of(news.kind())), "");
        }
        int heard =
                before.log().stream().mapToInt(ShipState.LogEntry::number).max().orElse(0);
        List<ShipEvent> fresh = now.log().stream()
                .filter(entry -> entry.number() > heard)
                .map(ShipState.LogEntry::event)
                .toList();
        ShipAlarm.of(fresh, now, seat.station())
                .ifPresent(alarm -> play(alarm.sound(), feelOf(alarm), PageTexts.WATCH.name("cue", alarm)));
        // The alarms ring only for a station's calls, and a hand may have a vote.
        if (hand != null
                && UnansweredCards.decisionsAt(null, now).stream()
                        .anyMatch(call -> before.decisions().stream()
                                .noneMatch(old -> old.id().equals(call.id())))) {
            play(ShipAlarm.CALL.sound(), Cue.Feel.ALERT, PageTexts.WATCH.name("cue", ShipAlarm.CALL));
        }
    }

    private static Cue.Feel feelOf(Tone tone) {
        return switch (tone) {
            case GOOD -> Cue.Feel.GOOD;
            case DANGER -> Cue.Feel.HARM;
            default -> Cue.Feel.PLAIN;
        };
    }

    private static Cue.Feel feelOf(ShipAlarm alarm) {
        return switch (alarm) {
            case IMPACT -> Cue.Feel.HARM;
            case TASK_DONE -> Cue.Feel.GOOD;
            case RED_ALERT, INCOMING, CALL, INJURY, INCIDENT, NEW_TASK -> Cue.Feel.ALERT;
            case TASK_FAILED, STATION_OPEN, YELLOW_ALERT, ALL_CLEAR, MESSAGE -> Cue.Feel.PLAIN;
        };
    }

    private void hearMatch(MatchUpdate before, MatchUpdate now, Texts texts) {
        MatchStatus status = now.status();
        MatchStatus earlier = before.status();
        if (now.invitations().size() > before.invitations().size()) {
            play(Sounds.ALERT, Cue.Feel.ALERT, "");
        } else if (status != null && earlier != null && status.stage() != earlier.stage()) {
            hearStage(status);
        } else if (status != null
                && earlier != null
                && status.refusal() != null
                && !status.refusal().equals(earlier.refusal())) {
            play(Sounds.ERROR, Cue.Feel.PLAIN, texts.get(status.refusal().why()));
        } else if (before.view() instanceof CrewView last
                && now.view() instanceof CrewView next
                && !last.equals(next)) {
            hearPlay(last.display(), next.display());
        }
    }

    private void hearStage(MatchStatus status) {
        MatchStatus.Finish finish = status.result();
        if (finish != null) {
            play(
                    Sounds.of(finish.result().outcome()),
                    feelOf(Tone.of(finish.result().outcome())),
                    "");
        } else {
            boolean begun = status.stage() == MatchStage.PLAYING;
            play(begun ? Sounds.GO : Sounds.BEAT, begun ? Cue.Feel.ALERT : Cue.Feel.PLAIN, "");
        }
    }

    private void hearPlay(SeatDisplay before, SeatDisplay now) {
        if (now.mistakes().reached() > before.mistakes().reached()) {
            play(Sounds.ERROR, Cue.Feel.HARM, "");
        } else if (now.progress().reached() > before.progress().reached()) {
            play(Sounds.progress(now.progress().reached()), Cue.Feel.GOOD, "");
        }
    }

    private void play(Sound sound, Cue.Feel feel, String caption) {
        cue = new Cue(cue == null ? 1 : cue.number() + 1, sound.notes(), feel, caption);
    }
}
