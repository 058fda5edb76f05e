from ctypes import c_void_p, c_long, c_int
import torch
import math
import random
import os
import tempfile
from math import inf, nan
from cmath import nanj
from torch._inductor.hooks import run_intermediate_hooks
from torch._inductor.utils import maybe_profile
from torch._inductor.codegen.memory_planning import _align as align
from torch import device, empty_strided
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.select_algorithm import extern_kernels
from torch._C._dynamo.guards import copy_if_misaligned
import triton
import triton.language as tl
from torch._inductor.runtime.triton_heuristics import start_graph, end_graph
from torch._C import _cuda_getCurrentRawStream as get_raw_stream

aten = torch.ops.aten
inductor_ops = torch.ops.inductor
_quantized = torch.ops._quantized
assert_size_stride = torch._C._dynamo.guards.assert_size_stride
assert_size_stride_grouped = torch._C._dynamo.guards.assert_size_stride_grouped
assert_alignment = torch._C._dynamo.guards.assert_alignment
empty_strided_cpu = torch._C._dynamo.guards._empty_strided_cpu
empty_strided_cpu_pinned = torch._C._dynamo.guards._empty_strided_cpu_pinned
empty_strided_cuda = torch._C._dynamo.guards._empty_strided_cuda
empty_strided_xpu = torch._C._dynamo.guards._empty_strided_xpu
empty_strided_mtia = torch._C._dynamo.guards._empty_strided_mtia
reinterpret_tensor = torch._C._dynamo.guards._reinterpret_tensor
alloc_from_pool = torch.ops.inductor._alloc_from_pool
async_compile = AsyncCompile()
empty_strided_p2p = torch._C._distributed_c10d._SymmetricMemory.empty_strided_p2p


triton_per_fused__to_copy_amax_clamp_div_eq_exp2_expand_ge_lt_mul_new_ones_scalar_tensor_sub_sum_unsqueeze_view_where_0 = async_compile.triton('triton_per_fused__to_copy_amax_clamp_div_eq_exp2_expand_ge_lt_mul_new_ones_scalar_tensor_sub_sum_unsqueeze_view_where_0', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*fp32', 'out_ptr0': '*fp32', 'out_ptr1': '*fp32', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_amax_clamp_div_eq_exp2_expand_ge_lt_mul_new_ones_scalar_tensor_sub_sum_unsqueeze_view_where_0', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 2, 'num_store': 2, 'num_reduction': 2, 'autotune_hints': set(), 'tiling_scores': {'x': 32064, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_amax_clamp_div_eq_exp2_expand_ge_lt_mul_new_ones_scalar_tensor_sub_sum_unsqueeze_view_where_0(in_ptr0, in_ptr1, out_ptr0, out_ptr1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_1 = r0_index
    x0 = xindex
    x3 = xindex // 501
    tmp0 = tl.load(in_ptr0 + (r0_1 + 256*x0), xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
    tmp10 = tl.load(in_ptr1 + (x3), xmask, eviction_policy='evict_last')
    tmp1 = tmp0.to(tl.float32)
    tmp2 = tl.broadcast_to(tmp1, [XBLOCK, R0_BLOCK])
    tmp4 = tl.where(xmask, tmp2, float("-inf"))
    tmp5 = triton_helpers.max2(tmp4, 1)[:, None].to(tl.float32)
    tmp6 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp7 = tmp1 >= tmp6
    tmp8 = tmp1 == tmp5
    tmp9 = tmp1 - tmp5
    tmp11 = tl.full([1, 1], 1e-05, tl.float32)
    tmp12 = tmp10 < tmp11
    tmp13 = tl.full([1, 1], 1.0, tl.float32)
    tmp14 = tl.where(tmp12, tmp13, tmp10)
    tmp15 = (tmp13 / tmp14)
    tmp16 = tl.full([1, 1], 1e-30, tl.float32)
    tmp17 = tl.maximum(tmp15, tmp16, tl.PropagateNan.ALL)
    tmp18 = tl.full([1, 1], 1e+30, tl.float32)
    tmp19 = tl.minimum(tmp17, tmp18, tl.PropagateNan.ALL)
    tmp20 = tmp9 * tmp19
    tmp21 = tl.full([1, 1], 0.0, tl.float32)
    tmp22 = tl.where(tmp8, tmp21, tmp20)
    tmp23 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp24 = tmp22 * tmp23
    tmp25 = libdevice.exp2(tmp24)
    tmp26 = tl.where(tmp7, tmp25, tmp21)
    tmp27 = tl.broadcast_to(tmp26, [XBLOCK, R0_BLOCK])
    tmp29 = tl.where(xmask, tmp27, 0)
    tmp30 = tl.sum(tmp29, 1)[:, None].to(tl.float32)
    tl.store(out_ptr0 + (x0), tmp5, xmask)
    tl.store(out_ptr1 + (x0), tmp30, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_log_log1p_lt_masked_fill_mul_neg_new_ones_randint_scalar_tensor_select_sub_unsqueeze_where_1 = async_compile.triton('triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_log_log1p_lt_masked_fill_mul_neg_new_ones_randint_scalar_tensor_select_sub_unsqueeze_where_1', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'out_ptr0': '*i64', 'out_ptr1': '*fp32', 'out_ptr5': '*i64', 'load_seed_offset': 'i32', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_log_log1p_lt_masked_fill_mul_neg_new_ones_randint_scalar_tensor_select_sub_unsqueeze_where_1', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 3, 'num_store': 3, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 88, 'r0_': 16032}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_log_log1p_lt_masked_fill_mul_neg_new_ones_randint_scalar_tensor_select_sub_unsqueeze_where_1(in_ptr0, in_ptr1, in_ptr2, in_ptr3, out_ptr0, out_ptr1, out_ptr5, load_seed_offset, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 501
    R0_BLOCK: tl.constexpr = 512
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = r0_index < r0_numel
    roffset = r0_offset
    rindex = r0_index
    x0 = xindex
    r0_1 = r0_index
    tmp31 = tl.load(in_ptr1 + (r0_1 + 501*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
    tmp59 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp109 = tl.load(in_ptr3 + (r0_1 + 501*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
    tmp0 = tl.load(in_ptr0 + load_seed_offset)
    tmp1 = tl.full([1, 1], 0, tl.int64)
    tmp2 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp3 = (x0).to(tl.int32)
    tmp4 = triton_helpers.randint64(tmp0, (tmp3).to(tl.uint32), tmp1, tmp2)
    tmp5 = tl.full([1, 1], 1, tl.int64)
    tmp6 = tmp4 + tmp5
    tmp7 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp8 = tmp6 * tmp7
    tmp9 = tl.full([1, 1], 30, tl.int64)
    tmp10 = tmp8 >> tmp9
    tmp11 = tl.full([1, 1], 17179869183, tl.int64)
    tmp12 = tmp10 & tmp11
    tmp13 = tmp8 ^ tmp12
    tmp14 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp15 = tmp13 * tmp14
    tmp16 = tl.full([1, 1], 27, tl.int64)
    tmp17 = tmp15 >> tmp16
    tmp18 = tl.full([1, 1], 137438953471, tl.int64)
    tmp19 = tmp17 & tmp18
    tmp20 = tmp15 ^ tmp19
    tmp21 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp22 = tmp20 * tmp21
    tmp23 = tl.full([1, 1], 31, tl.int64)
    tmp24 = tmp22 >> tmp23
    tmp25 = tl.full([1, 1], 8589934591, tl.int64)
    tmp26 = tmp24 & tmp25
    tmp27 = tmp22 ^ tmp26
    tmp28 = tmp27 ^ tmp1
    tmp29 = tmp28 + tmp5
    tmp30 = tmp29 * tmp7
    tmp32 = tl.broadcast_to(tmp31, [XBLOCK, R0_BLOCK])
    tmp34 = tl.where(r0_mask & xmask, tmp32, float("-inf"))
    tmp35 = triton_helpers.max2(tmp34, 1)[:, None].to(tl.float32)
    tmp36 = tmp30 >> tmp9
    tmp37 = tmp36 & tmp11
    tmp38 = tmp30 ^ tmp37
    tmp39 = tmp38 * tmp14
    tmp40 = tmp39 >> tmp16
    tmp41 = tmp40 & tmp18
    tmp42 = tmp39 ^ tmp41
    tmp43 = tmp42 * tmp21
    tmp44 = tmp43 >> tmp23
    tmp45 = tmp44 & tmp25
    tmp46 = tmp43 ^ tmp45
    tmp47 = tmp46 ^ tmp1
    tmp48 = (r0_1).to(tl.int64)
    tmp49 = (tmp48).to(tl.int64)
    tmp50 = tmp47 ^ tmp49
    tmp51 = tmp50 + tmp5
    tmp52 = tmp51 * tmp7
    tmp53 = tmp52 >> tmp9
    tmp54 = tmp53 & tmp11
    tmp55 = tmp52 ^ tmp54
    tmp56 = tmp55 * tmp14
    tmp57 = tmp31 == tmp35
    tmp58 = tmp31 - tmp35
    tmp60 = tl.full([1, 1], 1e-05, tl.float32)
    tmp61 = tmp59 < tmp60
    tmp62 = tl.full([1, 1], 1.0, tl.float32)
    tmp63 = tl.where(tmp61, tmp62, tmp59)
    tmp64 = (tmp62 / tmp63)
    tmp65 = tl.full([1, 1], 1e-30, tl.float32)
    tmp66 = tl.maximum(tmp64, tmp65, tl.PropagateNan.ALL)
    tmp67 = tl.full([1, 1], 1e+30, tl.float32)
    tmp68 = tl.minimum(tmp66, tmp67, tl.PropagateNan.ALL)
    tmp69 = tmp58 * tmp68
    tmp70 = tl.full([1, 1], 0.0, tl.float32)
    tmp71 = tl.where(tmp57, tmp70, tmp69)
    tmp72 = tmp56 >> tmp16
    tmp73 = tmp72 & tmp18
    tmp74 = tmp56 ^ tmp73
    tmp75 = tmp74 * tmp21
    tmp76 = tmp75 >> tmp23
    tmp77 = tmp76 & tmp25
    tmp78 = tmp75 ^ tmp77
    tmp79 = tmp78 >> tmp5
    tmp80 = tmp79 & tmp2
    tmp81 = tmp80.to(tl.float32)
    tmp82 = tl.full([1, 1], 0.5, tl.float32)
    tmp83 = tmp81 + tmp82
    tmp84 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp85 = tmp83 * tmp84
    tmp86 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp87 = tl.minimum(tmp85, tmp86, tl.PropagateNan.ALL)
    tmp88 = -tmp87
    tmp89 = libdevice.log1p(tmp88)
    tmp90 = -tmp89
    tmp91 = tl_math.log(tmp90)
    tmp92 = -tmp91
    tmp93 = tmp71 + tmp92
    tmp94 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp95 = tmp31 >= tmp94
    tmp96 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp97 = tl.where(tmp95, tmp93, tmp96)
    tmp98 = tl.broadcast_to(tmp97, [XBLOCK, R0_BLOCK])
    tmp100 = tl.where(r0_mask & xmask, tmp98, float("-inf"))
    tmp101 = triton_helpers.max2(tmp100, 1)[:, None].to(tl.float32)
    tmp102 = tmp62 < tmp70
    tmp103 = tmp102 | tmp61
    tmp104 = tl.full([1, 1], 5.6, tl.float32)
    tmp105 = tmp101 - tmp104
    tmp106 = tl.full([1, 1], float("inf"), tl.float32)
    tmp107 = tl.where(tmp103, tmp106, tmp105)
    tmp108 = tmp97 > tmp107
    tmp110 = tl.where(tmp108, tmp109, tmp70)
    tmp111 = tl_math.log(tmp110)
    tmp112 = tmp97 + tmp111
    tmp113 = tl.where(tmp103, tmp31, tmp112)
    tmp114 = tl.broadcast_to(tmp113, [XBLOCK, R0_BLOCK])
    tmp116 = tl.where(r0_mask & xmask, tmp114, float("-inf"))
    tmp117 = tl.broadcast_to(rindex, tmp116.shape)
    tmp115_val, tmp115_idx = triton_helpers.max_with_index(tmp116, tmp117, 1)
    tmp115 = tmp115_idx[:, None]
    tl.store(out_ptr0 + (x0), tmp30, xmask)
    tl.store(out_ptr1 + (x0), tmp35, xmask)
    tl.store(out_ptr5 + (x0), tmp115, xmask)
''', device_str='cuda')


triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_2 = async_compile.triton('triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_2', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 256},
    reduction_hint=ReductionHint.DEFAULT,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*i64', 'in_ptr2': '*bf16', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'out_ptr2': '*i32', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_2', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 6, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 64, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_2(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr2, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    r0_numel = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (x0), xmask, eviction_policy='evict_last')
    tmp22 = tl.load(in_ptr1 + (x0), xmask, eviction_policy='evict_last')
    tmp50 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    _tmp100 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    _tmp100_index = tl.full([XBLOCK, R0_BLOCK], 2147483647, tl.int32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp1 = tl.full([1, 1], 30, tl.int64)
        tmp2 = tmp0 >> tmp1
        tmp3 = tl.full([1, 1], 17179869183, tl.int64)
        tmp4 = tmp2 & tmp3
        tmp5 = tmp0 ^ tmp4
        tmp6 = tl.full([1, 1], -4658895280553007687, tl.int64)
        tmp7 = tmp5 * tmp6
        tmp8 = tl.full([1, 1], 27, tl.int64)
        tmp9 = tmp7 >> tmp8
        tmp10 = tl.full([1, 1], 137438953471, tl.int64)
        tmp11 = tmp9 & tmp10
        tmp12 = tmp7 ^ tmp11
        tmp13 = tl.full([1, 1], -7723592293110705685, tl.int64)
        tmp14 = tmp12 * tmp13
        tmp15 = tl.full([1, 1], 31, tl.int64)
        tmp16 = tmp14 >> tmp15
        tmp17 = tl.full([1, 1], 8589934591, tl.int64)
        tmp18 = tmp16 & tmp17
        tmp19 = tmp14 ^ tmp18
        tmp20 = tl.full([1, 1], 4294967296, tl.int64)
        tmp21 = tmp19 ^ tmp20
        tmp23 = tl.full([1, 1], 256, tl.int64)
        tmp24 = tmp22 * tmp23
        tmp25 = tl.full([1, 1], 128000, tl.int64)
        tmp26 = tl.minimum(tmp24, tmp25, tl.PropagateNan.ALL)
        tmp27 = (r0_1).to(tl.int64)
        tmp28 = (tmp27).to(tl.int64)
        tmp29 = tmp26 + tmp28
        tmp30 = tmp21 ^ tmp29
        tmp31 = tl.full([1, 1], 1, tl.int64)
        tmp32 = tmp30 + tmp31
        tmp33 = tmp24 - tmp26
        tmp34 = tmp33.to(tl.float32)
        tmp35 = (r0_1).to(tl.float32)
        tmp36 = (tmp35).to(tl.float32)
        tmp37 = tmp36 < tmp34
        tmp38 = (tl.full([1, 1], 128001, tl.int32)).to(tl.int32)
        tmp39 = tmp26 + tmp38
        tmp40 = tmp26 < 0
        tmp41 = tl.where(tmp40, tmp39, tmp26)
        tl.device_assert(((0 <= tmp41) & (tmp41 < 128001)) | ~(xmask), "index out of bounds: 0 <= tmp41 < 128001")
        tmp43 = tl.load(in_ptr2 + (r0_1 + tmp41 + 128256*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
        tmp44 = tmp43.to(tl.float32)
        tmp45 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp46 = tl.where(tmp37, tmp45, tmp44)
        tl.device_assert(((0 <= tmp22) & (tmp22 < 501)) | ~(xmask), "index out of bounds: 0 <= tmp22 < 501")
        tmp48 = tl.load(in_ptr3 + (tmp22 + 501*x0), xmask, eviction_policy='evict_last')
        tmp49 = tmp46 - tmp48
        tmp51 = tl.full([1, 1], 1e-05, tl.float32)
        tmp52 = tmp50 < tmp51
        tmp53 = tl.full([1, 1], 1.0, tl.float32)
        tmp54 = tl.where(tmp52, tmp53, tmp50)
        tmp55 = (tmp53 / tmp54)
        tmp56 = tl.full([1, 1], 1e-30, tl.float32)
        tmp57 = tl.maximum(tmp55, tmp56, tl.PropagateNan.ALL)
        tmp58 = tl.full([1, 1], 1e+30, tl.float32)
        tmp59 = tl.minimum(tmp57, tmp58, tl.PropagateNan.ALL)
        tmp60 = tmp49 * tmp59
        tmp61 = tmp46 == tmp48
        tmp62 = tl.full([1, 1], 0.0, tl.float32)
        tmp63 = tl.where(tmp61, tmp62, tmp60)
        tmp64 = tl.full([1, 1], -7046029254386353131, tl.int64)
        tmp65 = tmp32 * tmp64
        tmp66 = tmp65 >> tmp1
        tmp67 = tmp66 & tmp3
        tmp68 = tmp65 ^ tmp67
        tmp69 = tmp68 * tmp6
        tmp70 = tmp69 >> tmp8
        tmp71 = tmp70 & tmp10
        tmp72 = tmp69 ^ tmp71
        tmp73 = tmp72 * tmp13
        tmp74 = tmp73 >> tmp15
        tmp75 = tmp74 & tmp17
        tmp76 = tmp73 ^ tmp75
        tmp77 = tmp76 >> tmp31
        tmp78 = tl.full([1, 1], 9223372036854775807, tl.int64)
        tmp79 = tmp77 & tmp78
        tmp80 = tmp79.to(tl.float32)
        tmp81 = tl.full([1, 1], 0.5, tl.float32)
        tmp82 = tmp80 + tmp81
        tmp83 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
        tmp84 = tmp82 * tmp83
        tmp85 = tl.full([1, 1], 0.9999999403953552, tl.float32)
        tmp86 = tl.minimum(tmp84, tmp85, tl.PropagateNan.ALL)
        tmp87 = -tmp86
        tmp88 = libdevice.log1p(tmp87)
        tmp89 = -tmp88
        tmp90 = tl_math.log(tmp89)
        tmp91 = -tmp90
        tmp92 = tmp63 + tmp91
        tmp93 = tmp53 < tmp62
        tmp94 = tmp93 | tmp52
        tmp95 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
        tmp96 = tmp46 >= tmp95
        tmp97 = tl.where(tmp96, tmp92, tmp45)
        tmp98 = tl.where(tmp94, tmp46, tmp97)
        tmp99 = tl.broadcast_to(tmp98, [XBLOCK, R0_BLOCK])
        _tmp100_next, _tmp100_index_next = triton_helpers.maximum_with_index(
            _tmp100, _tmp100_index, tmp99, rindex
        )
        _tmp100 = tl.where(r0_mask & xmask, _tmp100_next, _tmp100)
        _tmp100_index = tl.where(r0_mask & xmask, _tmp100_index_next, _tmp100_index)
    tmp100_val, tmp100_idx = triton_helpers.max_with_index(_tmp100, _tmp100_index, 1)
    tmp100 = tmp100_idx[:, None]
    tmp101 = tl.load(in_ptr5 + (x0), xmask)
    tmp104 = tl.load(in_ptr4 + (x0), xmask)
    tmp117 = tl.load(in_ptr1 + (x0), xmask)
    tmp102 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp103 = tmp101 >= tmp102
    tmp105 = tl.full([1, 1], 1e-05, tl.float32)
    tmp106 = tmp104 < tmp105
    tmp107 = tl.full([1, 1], 1.0, tl.float32)
    tmp108 = tl.where(tmp106, tmp107, tmp104)
    tmp109 = (tmp107 / tmp108)
    tmp110 = tl.full([1, 1], 1e-30, tl.float32)
    tmp111 = tl.maximum(tmp109, tmp110, tl.PropagateNan.ALL)
    tmp112 = tl.full([1, 1], 1e+30, tl.float32)
    tmp113 = tl.minimum(tmp111, tmp112, tl.PropagateNan.ALL)
    tmp114 = tl.full([1, 1], 0.0, tl.float32)
    tmp115 = tmp113 > tmp114
    tmp116 = tmp103 & tmp115
    tmp118 = tl.full([1, 1], 256, tl.int64)
    tmp119 = tmp117 * tmp118
    tmp120 = tl.full([1, 1], 128000, tl.int64)
    tmp121 = tl.minimum(tmp119, tmp120, tl.PropagateNan.ALL)
    tmp122 = tl.full([1, 1], 0, tl.int64)
    tmp123 = tmp121 + tmp122
    tmp124 = tmp123 + tmp100
    tmp125 = tl.where(tmp116, tmp124, tmp122)
    tmp126 = tmp125.to(tl.int32)
    tl.store(out_ptr2 + (x0), tmp126, xmask)
''', device_str='cuda')


async_compile.wait(globals())
del async_compile

class Runner:
    def __init__(self, partitions):
        self.partitions = partitions

    def recursively_apply_fns(self, fns):
        new_callables = []
        for fn, c in zip(fns, self.partitions):
            new_callables.append(fn(c))
        self.partitions = new_callables

    def call(self, args):
        arg0_1, arg1_1, arg2_1, arg3_1 = args
        args.clear()
        s0 = arg0_1
        s1 = s0
        with torch.cuda._DeviceGuard(0):
            torch.cuda.set_device(0)
            buf0 = empty_strided_cuda((1, ), (1, ), torch.int64)
            aten.randint.low_out(-9223372036854775808, 9223372036854775807, [1], out=buf0)
            assert_size_stride_grouped((arg3_1, arg1_1), ((s0, 128256), (s0, )), ((128256, 1), (1, )), 'input')
            arg3_1 = copy_if_misaligned(arg3_1)
            arg1_1 = copy_if_misaligned(arg1_1)
            buf1 = empty_strided_cuda((s0, 501), (501, 1), torch.float32)
            buf7 = empty_strided_cuda((s0, 501), (501, 1), torch.float32)
            triton_per_fused__to_copy_amax_clamp_div_eq_exp2_expand_ge_lt_mul_new_ones_scalar_tensor_sub_sum_unsqueeze_view_where_0_xnumel = 501*s0
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_amax_clamp_div_eq_exp2_expand_ge_lt_mul_new_ones_scalar_tensor_sub_sum_unsqueeze_view_where_0.run(arg3_1, arg1_1, buf1, buf7, triton_per_fused__to_copy_amax_clamp_div_eq_exp2_expand_ge_lt_mul_new_ones_scalar_tensor_sub_sum_unsqueeze_view_where_0_xnumel, 256, stream=raw_stream0)
            buf3 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            buf2 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf8 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_log_log1p_lt_masked_fill_mul_neg_new_ones_randint_scalar_tensor_select_sub_unsqueeze_where_1.run(buf0, buf1, arg1_1, buf7, buf3, buf2, buf8, 0, s0, 501, stream=raw_stream0)
            del buf0
            del buf7
            buf14 = empty_strided_cuda((s0, ), (1, ), torch.int32)
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_2.run(buf3, buf8, arg3_1, buf1, arg1_1, buf2, buf14, s0, 256, stream=raw_stream0)
            del arg1_1
            del arg3_1
            del buf1
            del buf2
            del buf3
            del buf8
        return (reinterpret_tensor(buf14, (s0, 1), (1, 1), 0), )

runner = Runner(partitions=[])
call = runner.call
recursively_apply_fns = runner.recursively_apply_fns
