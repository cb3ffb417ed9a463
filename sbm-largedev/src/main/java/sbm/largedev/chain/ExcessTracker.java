package sbm.largedev.chain;

/** Follows {@link Observable#excessOver}: a limit plus all that the parts have above it, or else the largest size. */
final class ExcessTracker implements Tracker {
    private final PartsTracker parts;
    private final int limit;

    ExcessTracker(PartsTracker parts, int limit) {
        this.parts = parts;
        this.limit = limit;
        parts.counts().sumExcessOver(limit);
    }

    @Override
    public void reset() {
        parts.reset();
    }

    @Override
    public void propose(Change change) {
        parts.propose(change);
    }

    @Override
    public void accept(Change change) {
        parts.accept(change);
    }

    @Override
    public void reject(Change change) {
        parts.reject(change);
    }

    @Override
    public int value() {
        return parts.counts().excess() > 0 ? limit + parts.counts().excess() : parts.value();
    }
}
