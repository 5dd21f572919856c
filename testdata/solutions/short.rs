// Wrong: it finds nothing.
impl Solution {
    pub fn ball_game(num: i32, plate: Vec<String>) -> Vec<Vec<i32>> {
        vec![]
    }
}
