package sbm.bench.speed;

/** The empty Java program that start-up is compared with. */
public final class Nothing {
    private Nothing() {}

    /** Returns at once. */
    public static void main(String[] ignored) {}
}
